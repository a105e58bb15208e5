#include ../lib/place-light.glsl

// A box of the field: its left, top, right and bottom.
attribute vec4 aBox;
// On the terrain's sheet, and on the island's map.
varying vec4 vPlace;
varying vec3 vLight;
// How far this ground has covered the game's, how far what is on the map has grown, and how brightly lamps burn.
varying vec3 vState;

void main() {
  vec2 point = mix(aBox.xy, aBox.zw, aCorner);
  // It runs on under the verge, which has no wall beside turf that is still sinking.
  point -= step(point, vec2(0.0)) * vec2(0.26 * (1.0 - OVERHEAD), 0.26);
  vPlace = vec4(onSheet(toPicture(point + floor(SEED * vec2(8.0, 64.0)))), point / FIELD);
  float age = waveAge(point);
  // Slow swells of the land, which only the light shows.
  vec2 swell = sin(point * 0.8 + 1.4 * sin(point.yx * 0.55 + SEED * 30.0));
  vLight = sunOn(1.0) * lightAt(point, 1.0, 0.0) * (1.0 + 0.04 * gustAt(point) + swell.x * swell.y * vec3(0.06, 0.04, 0.0));
  vLight += MOTION * vec3(0.24, 0.22, 0.14) * ease(0.7, 0.1, age);
  vState = vec3(min(age + 0.25, 2.0) * 7.0, unit(age * 1.2 - 0.1), lampsAt(point));
  // Ahead of the wave it would be clear, and cost as much.
  bool isAhead = waveAge((aBox.xy + aBox.zw) * 0.5) < -0.35 - 1.5 * WAVE.w;
  gl_Position = isAhead ? vec4(0.0, 0.0, 0.0, 1.0) : fromPicture(onGround(point));
}
