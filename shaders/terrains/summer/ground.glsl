// Summer: a meadow over pale loam, under a high sun.
#include ../../lib/grass.glsl
#include ../../lib/water.glsl

vec4 bakeCover(vec2 uv) {
  return vec4(mix(rgb(28, 89, 36), rgb(44, 106, 32), fractal(uv, vec2(14.0, 12.0))), 1.0);
}

float bakeSoil(vec2 uv) {
  return loam(uv, 0.06);
}

vec3 bakeHealed(vec2 uv) {
  return ramp(rgb(146, 218, 108), rgb(182, 230, 112), rgb(218, 240, 132), fractal(uv, vec2(7.0, 7.0)) * 1.3 - 0.28 + 0.26 * noise(uv, vec2(340.0, 110.0)));
}

vec4 bakeStrata(vec2 uv) {
  return earth(uv, rgb(104, 66, 42), rgb(178, 118, 68), rgb(140, 88, 56), rgb(122, 112, 116), 0.3);
}

vec4 bakeLip(vec2 spot) {
  return over(wall(spot, rgb(70, 44, 28), rgb(140, 94, 56)), rgb(40, 96, 34), overhang(spot, 0.026, 90.0));
}

vec4 bakeFringe(vec2 spot) {
  return over(vec4(0.0), rgb(52, 112, 36), heap(spot, 0.012, 90.0));
}

vec4 shadeCover(vec4 sheet, vec2 local, vec2 point, float gust) {
  return grass(sheet.rgb, local, gust, vec3(0.36, 0.24, 0.1));
}

vec3 shadeFloor(vec4 sheet, float life, vec2 local, vec2 point) {
  vec3 soil = mix(rgb(228, 184, 124), rgb(278, 276, 246), sheet.a);
  float healed = healedAt(life, (sheet.a - 0.5) * 1.2 + (0.7 - sheet.r) * 1.6);
  // The earth is damp and dark where the grass is about to come.
  soil *= 1.0 - life * vec3(0.2, 0.2, 0.3);
  return mix(soil, sheet.rgb, healed) * (1.0 - seam(local, 0.012) * mix(vec3(0.13, 0.18, 0.25), vec3(0.13, 0.09, 0.12), healed));
}

vec4 shadeOpening(vec2 spot, float depth, float slope) {
  return pond(spot, depth, slope, rgb(246, 226, 168), rgb(92, 222, 214), rgb(10, 116, 204), 1.0);
}
