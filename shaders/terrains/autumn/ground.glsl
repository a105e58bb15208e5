// Autumn: rusty grass and leaf litter over raked, chalky soil, under a low sun.
#include ../../lib/grass.glsl
#include ../../lib/water.glsl

vec4 bakeCover(vec2 uv) {
  return vec4(mix(rgb(130, 44, 24), rgb(160, 64, 22), fractal(uv, vec2(14.0, 12.0))), 1.0);
}

// From -1 to 1 across the furrows, which follow the field.
float furrowAt(vec2 uv) {
  return sin(TURN * 16.0 * (uv.x + uv.y) + 2.0 * noise(uv, vec2(12.0, 12.0)));
}

float bakeSoil(vec2 uv) {
  return loam(uv, 0.05) + 0.05 * furrowAt(uv);
}

vec3 bakeHealed(vec2 uv) {
  float stalks = noise(uv, vec2(440.0, 110.0)) * (0.6 + 0.4 * furrowAt(uv));
  return ramp(rgb(218, 186, 104), rgb(248, 216, 120), rgb(255, 240, 170), 0.3 + 0.4 * fractal(uv, vec2(7.0, 7.0)) + 0.3 * stalks + 0.07 * furrowAt(uv));
}

vec4 bakeStrata(vec2 uv) {
  return earth(uv, rgb(74, 48, 40), rgb(132, 92, 70), rgb(196, 166, 126), rgb(124, 104, 112), 0.2);
}

vec4 bakeLip(vec2 spot) {
  return over(wall(spot, rgb(52, 32, 28), rgb(112, 76, 56)), rgb(130, 64, 20), overhang(spot, 0.026, 90.0));
}

vec4 bakeFringe(vec2 spot) {
  return over(vec4(0.0), rgb(150, 80, 24), heap(spot, 0.012, 90.0));
}

vec4 shadeCover(vec4 sheet, vec2 local, vec2 point, float gust) {
  return grass(sheet.rgb, local, gust, vec3(0.4, 0.34, 0.12));
}

vec3 shadeFloor(vec4 sheet, float life, vec2 local, vec2 point) {
  vec3 soil = mix(rgb(226, 194, 172), rgb(274, 268, 256), sheet.a) * (1.0 - life * vec3(0.15, 0.2, 0.3));
  float healed = healedAt(life, (sheet.a - 0.5) * 1.3 + (sheet.g - 0.8) * 1.5);
  return mix(soil, sheet.rgb, healed) * (1.0 - seam(local, 0.014) * vec3(0.15, 0.2, 0.24));
}

vec4 shadeOpening(vec2 spot, float depth, float slope) {
  return pond(spot, depth, slope, rgb(206, 160, 104), rgb(64, 140, 126), rgb(10, 44, 72), 0.5);
}
