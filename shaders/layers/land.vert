#include ../lib/land-sheet.glsl
#include ../lib/uncovered.glsl

// A strip across the screen, from and to a height on the land's sheet; which side of the field it is on;
// and the height that the picture starts at.
attribute vec4 aStrip;
// The light, and how dark the island's shadow can be at this height.
varying vec4 vLight;
// On the picture; and from the middle of the island's shadow, in its radii.
varying vec4 vPlace;
// On the land's sheet, with x from the middle of the screen; and a cycle for what moves.
varying vec3 vPoint;
// How far hot air shifts the picture: most of all at the feet of the hills.
varying float vHeat;

float rowOf(float y) {
  return sheetToScreen(vec2(0.0, y)).y + parallaxAt(depthOnSheet(y)).y;
}

void main() {
  float y = mix(aStrip.x, aStrip.y, aCorner.y);
  vec2 shift = parallaxAt(depthOnSheet(y));
  vec2 left = sheetToScreen(vec2(0.0, y)) + shift;
  vec2 pixel = vec2(uncoveredX(rowOf(aStrip.x), rowOf(aStrip.y), aStrip.z), rowOf(y));
  vec2 reach = vec2(0.24 * (FIELD.x + FIELD.y) + 1.0, 0.11 * (FIELD.x + FIELD.y) + 1.0) * TILE * (1.0 + 0.3 * OVERHEAD);
  vLight = vec4(backdropLight(), unit(y / 120.0 - 3.9) * LAND_SHOWN);
  vHeat = HEAT * MOTION * max(0.4 * step(430.0, y), 1.0 - abs(y - 430.0) / 190.0) * 2.4 / LAND_REACH;
  vPlace.xy = vec2((pixel.x - left.x) / (sheetScale() * LAND_REACH), (y - aStrip.w) / (SHEET_BOTTOM - aStrip.w));
  vPlace.zw = (pixel - ORIGIN - toPicture(FIELD * 0.5) * TILE) / reach - vec2(-0.12 * SUN_SIDE * SHADOW_LENGTH, 1.0);
  vPoint = vec3((pixel.x - 0.5 * SCREEN.x - shift.x) / sheetScale(), y, MOTION * cycle(0.6));
  gl_Position = fromScreen(pixel);
}
