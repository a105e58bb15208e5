#include ../lib/sky-colors.glsl
#include ../lib/land-sheet.glsl
#include ../lib/uncovered.glsl

// A strip across the screen, from and to a height on the land's sheet, whether any land is in it, and which
// side of the field it is on.
attribute vec4 aStrip;
varying vec3 vSky;
varying vec3 vLight;
// From the sun, in glow reaches; and from the middle of the island's shadow, in its radii.
varying vec4 vAway;
// On the land's texture; and on its sheet, with x from the middle of the screen.
varying vec4 vPlace;
// Whether there is land, and a slow and a quick cycle.
varying vec3 vState;

vec3 skyBetween(float down) {
  vec3 upper = mix(uSky[0].rgb, uSky[1].rgb, unit(down / 0.38));
  return mix(mix(upper, uSky[2].rgb, unit((down - 0.38) / 0.3)), uSky[3].rgb, unit((down - 0.68) / 0.27));
}

void main() {
  float y = mix(aStrip.x, aStrip.y, aCorner.y);
  vec2 left = sheetToScreen(vec2(0.0, y));
  float x = uncoveredX(sheetToScreen(vec2(0.0, aStrip.x)).y, sheetToScreen(vec2(0.0, aStrip.y)).y, aStrip.w);
  vec2 pixel = vec2(x, left.y);
  float scale = sheetScale();
  float down = pixel.y / skyToScreen(vec2(1.0)).y;
  vSky = (skyBetween(down - 0.09) + skyBetween(down) + skyBetween(down + 0.09)) / 3.0;
  vLight = backdropLight();
  vec2 reach = vec2(0.24 * (FIELD.x + FIELD.y) + 1.0, 0.11 * (FIELD.x + FIELD.y) + 1.0) * TILE * (1.0 + 0.3 * OVERHEAD);
  vAway.xy = (pixel - skyToScreen(SUN_PLACE) - parallaxAt(-0.2)) / (GLOW_REACH * SCREEN.y);
  vAway.zw = (pixel - ORIGIN - toPicture(FIELD * 0.5) * TILE) / reach - vec2(-0.12 * SUN_SIDE * SHADOW_LENGTH, 1.0);
  // Colours are in the texture's upper half, and lights in its lower.
  vPlace.xy = vec2((pixel.x - left.x) / (scale * LAND_REACH), 0.5 * (y - SHEET_TOP) / (SHEET_BOTTOM - SHEET_TOP));
  vPlace.zw = vec2((pixel.x - 0.5 * SCREEN.x - parallaxAt(depthOnSheet(y)).x) / scale, y);
  vState = vec3(aStrip.z * step(0.001, LAND_SHOWN), MOTION * vec2(cycle(0.02), cycle(0.6)));
  gl_Position = fromScreen(pixel);
}
