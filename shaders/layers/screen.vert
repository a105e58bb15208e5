// Left, top, width and height, in shares of the target.
attribute vec4 aBox;
varying vec2 vUv;

void main() {
  vUv = aBox.xy + aCorner * aBox.zw;
  gl_Position = fromScreen(vUv * SCREEN);
}
