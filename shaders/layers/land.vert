// The band's top and bottom on the sheet, whether it is the near one, and the share of its width that is painted.
attribute vec4 aBand;
varying vec2 vUv;
varying vec3 vLight;
varying vec3 vLand;
varying vec2 vShadow;

void main() {
  float near = aBand.z;
  // The sheet is 2048 by 1024. The near band fills the lower half of the screen, and the far one stands behind it.
  float tall = SCREEN.y * 0.56 / 640.0;
  float wide = max(tall * 0.9, SCREEN.x * 1.08 / 2048.0);
  float top = SCREEN.y * 0.47 - (1.0 - near) * 250.0 * tall;
  vec2 shift = PARALLAX * vec2(wide * 2048.0 * 0.012, SCREEN.y * 0.012) * (0.35 + 0.65 * near);
  vec2 pixel = vec2(aCorner.x * SCREEN.x, top + shift.y + aCorner.y * (aBand.y - aBand.x) * 1024.0 * tall);
  // A narrow screen shows the part with the landmark, left of the middle.
  float middle = max(0.19, SCREEN.x / (wide * 2048.0) * 0.54);
  vUv = vec2(middle + (pixel.x - shift.x - SCREEN.x * 0.5) / (wide * 2048.0), mix(aBand.x + 0.004, aBand.y - 0.004, aCorner.y));
  vUv.x /= aBand.w;
  vLight = distantLight();
  vLand = vec3((pixel - vec2(SCREEN.x * 0.5 + shift.x, 0.0)) / SCREEN.y, near);
  vec2 reach = vec2(0.27 * (FIELD.x + FIELD.y) + 1.0, 0.13 * (FIELD.x + FIELD.y) + 1.0) * TILE * (1.0 + 0.3 * OVERHEAD);
  vShadow = (pixel - ORIGIN - toPicture(FIELD * 0.5) * TILE) / reach - vec2(0.1, 1.0);
  gl_Position = fromScreen(pixel);
}
