#include ../lib/land-sheet.glsl

// Where it starts on its way, its height, how near it is from 0 to 1, and which of the four it is.
// Nearer than 1, it is not in the sky but drifts along the island's underside, and is the larger the nearer.
attribute vec4 aCloud;
varying vec2 vUv;
varying vec4 vLit;
varying vec3 vShaded;
// How far beyond the field's two near sides a pixel is. Where neither is over 0, a cell is.
varying vec2 vClear;

void main() {
  float near = aCloud.z;
  float size = sqrt(SCREEN.x * SCREEN.y);
  float gone = fract(aCloud.x + MOTION * cycle((0.0017 + 0.0034 * unit(near)) * (0.6 + WIND.z)));
  float opacity = CLOUD_OPACITY * mix(0.72, 1.0, unit(near));
  vec2 shift = PARALLAX * vec2(1.0, 0.4) * mix(17.0, 36.0, unit(near)) * sheetScale();
  vec2 shape = (aCorner - 0.5) * vec2(1.0, 0.42);
  vec2 middle;
  vec2 pixel;
  if (near > 1.0) {
    float span = (FIELD.x + FIELD.y) * TILE * 0.5;
    float width = min(span * 0.46, size * 0.5) * (near - 0.7);
    // It passes under the field's nearest corner, and thins away towards each end.
    float across = gone * 2.0 - 1.0;
    vec2 corner = ORIGIN + toPicture(FIELD * vec2(1.0 - 0.5 * OVERHEAD, 1.0)) * TILE;
    float hang = (0.6 + 0.03 * (FIELD.x + FIELD.y)) * TILE + width * 0.3 * (1.8 - near);
    middle = corner + vec2(across, -abs(across) * 1.45 * AXES.y) * span * 0.36 + vec2(0.0, hang) + shift * 0.6;
    opacity = sqrt(opacity) * ease(1.0, 0.7, abs(across));
    pixel = middle + shape * width * step(0.01, opacity);
    vec2 point = (pixel - ORIGIN) / TILE;
    vec2 cell = vec2(point.x * AXES.w - point.y * AXES.z, point.y * AXES.x - point.x * AXES.y) / (AXES.x * AXES.w - AXES.z * AXES.y);
    vClear = (cell - FIELD - 0.1) * 1.2;
  } else {
    float width = size * mix(0.2, 0.4, near);
    middle = skyToScreen(vec2(0.0, aCloud.y)) + vec2(mix(-0.7 * width, SCREEN.x + 0.7 * width, gone), 0.0) + shift;
    pixel = middle + shape * width;
    vClear = vec2(1.0);
  }
  vUv = (aCorner + vec2(mod(aCloud.w, 2.0), floor(aCloud.w / 2.0))) * 0.5;
  // Clouds near the sun are lit through.
  vec2 fromSun = (pixel - skyToScreen(SUN_PLACE)) / (skyUnit() * GLOW_REACH * 1.6);
  float glow = 1.0 / (1.0 + dot(fromSun, fromSun));
  vLit = vec4(mix(CLOUD_LIT, GLOW * 1.08, glow * 0.7) * backdropLight(), 1.0) * opacity;
  vShaded = mix(CLOUD_SHADED, mix(GLOW, CLOUD_LIT, 0.5), glow * 0.5 + 0.2 * step(1.01, near)) * backdropLight() * opacity;
  gl_Position = fromScreen(pixel);
}
