#include ../../lib/heat-haze.glsl

// Hot air makes the land waver, most of all at the feet of the buttes.
vec2 bent(vec2 uv, vec2 point, float beat) {
  float heat = HEAT * MOTION * max(0.4 * step(430.0, point.y), 1.0 - abs(point.y - 430.0) / 190.0);
  return uv + vec2(heatWave(point.y / 15.0 + point.x / 70.0 + 2.0 * beat) * heat * 2.4 / LAND_REACH, 0.0);
}

// A mirage: pools of sky that tremble on the far sand.
vec3 land(vec3 color, vec2 point, float beat) {
  float pools = 0.8 - abs(point.y - 466.0) / 20.0 + 0.3 * heatWave(point.x / 260.0 + point.y / 31.0) + 0.16 * heatWave(point.y / 6.0 + beat);
  return mix(color, uSky[2].rgb, unit(pools) * HEAT * HEAT * LAND_SHOWN);
}
