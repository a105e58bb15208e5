// A quad over the whole target. It has no area when aValue.w is 0.
attribute vec4 aValue;
varying vec2 vUv;
varying float vValue;

void main() {
  vUv = aCorner;
  vValue = aValue.x;
  gl_Position = fromScreen(aCorner * SCREEN * aValue.w);
}
