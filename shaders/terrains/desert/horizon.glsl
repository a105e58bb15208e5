#include ../../lib/heat-haze.glsl

// How far hot air shifts the picture, as land.vert has it.
varying float vHeat;

vec2 bent(vec2 uv, vec2 point, float beat) {
  return uv + vec2(heatWave(point.y / 15.0 + point.x / 70.0 + 2.0 * beat) * vHeat, 0.0);
}

vec3 land(vec3 color, vec2 point, float beat) {
  return color;
}
