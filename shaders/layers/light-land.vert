#include ../lib/land-sheet.glsl

// The top and the bottom of the picture, on the land's sheet.
attribute vec4 aStrip;
// On the land's sheet, and on the screen before any parallax.
varying vec4 vPlace;
// Where the sun is on the screen, how far down the horizon is, and the length that the sun is measured in.
varying vec4 vSun;

void main() {
  vec2 point = vec2(aCorner.x * LAND_REACH, mix(aStrip.x, aStrip.y, aCorner.y));
  vPlace = vec4(point, sheetToScreen(point));
  vSun = vec4(skyToScreen(SUN_PLACE), skyToScreen(vec2(1.0)).y, skyUnit());
  gl_Position = vec4(aCorner * 2.0 - 1.0, 0.0, 1.0);
}
