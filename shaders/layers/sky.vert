// From and to, in shares of the screen's height.
attribute vec4 aSpan;
varying vec2 vPoint;
varying vec2 vSun;

void main() {
  vec2 share = vec2(aCorner.x, mix(aSpan.x, aSpan.y, aCorner.y));
  vec2 aspect = vec2(SCREEN.x / SCREEN.y, 1.0);
  vPoint = (share - vec2(0.5, 0.0)) * aspect - PARALLAX * 0.003;
  vSun = (SUN - vec2(0.5, 0.0)) * aspect;
  gl_Position = fromScreen(share * SCREEN);
}
