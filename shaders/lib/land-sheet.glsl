#include sky-colors.glsl

// Where the land's sheet (src/terrains/land/sheet.ts) is on the screen. `sheetReach` in script agrees with this.

// CSS pixels in a unit of the sheet. It covers the screen, with a margin for the parallax.
float sheetScale() {
  return max(SCREEN.y / 900.0, SCREEN.x / 1520.0);
}

// How far the parallax moves what is at a depth, from 0 (the horizon) to 1 (the nearest land), in CSS pixels.
vec2 parallaxAt(float depth) {
  return PARALLAX * vec2(1.0, 0.4) * mix(7.0, 26.0, depth) * sheetScale();
}

float depthOnSheet(float y) {
  return unit((y - 440.0) / 480.0);
}

// A point of the sheet in CSS pixels. A narrow screen shows the sheet's left part, a wide one its lower part.
vec2 sheetToScreen(vec2 point) {
  float scale = sheetScale();
  vec2 middle = vec2(max(300.0, 40.0 + 0.5 * SCREEN.x / scale), 620.0);
  return SCREEN * vec2(0.5, 620.0 / 900.0) + (point - middle) * scale;
}

// A point of the sky, given in shares of the screen's width and of the way down to the horizon, in CSS pixels.
vec2 skyToScreen(vec2 share) {
  return share * vec2(SCREEN.x, SCREEN.y * 620.0 / 900.0 - 220.0 * sheetScale());
}

// The length that the sun and its glow are measured in, in CSS pixels. On a narrow screen they are smaller.
float skyUnit() {
  return min(SCREEN.y, 1.1 * sqrt(SCREEN.x * SCREEN.y));
}

// What a victory's dusk and a blast's flash multiply the backdrop by.
vec3 backdropLight() {
  return mix(fireworksDimming(), vec3(1.0), max(NIGHT, 0.8 * LAMPS * STARS)) + FLASH * vec3(0.3, 0.18, 0.06);
}
