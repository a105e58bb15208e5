// Desert: rippled sand over dark, cracked clay, and air that shimmers.
#include ../../lib/dunes.glsl
#include ../../lib/mound.glsl
#include ../../lib/heat-haze.glsl
#include ../../lib/water.glsl

vec4 bakeCover(vec2 uv) {
  float wave = uv.y * 25.0 + uv.x * 9.0 + 2.2 * noise(uv, vec2(12.0, 5.0)) + 1.1 * noise(uv, vec2(22.0, 14.0));
  float ridge = fract(wave);
  float light = smoothstep(0.0, 0.68, ridge) - smoothstep(0.68, 0.8, ridge) * 1.35 + smoothstep(0.8, 1.0, ridge) * 0.35;
  light *= 0.15 + 0.55 * noise(uv, vec2(9.0, 8.0));
  vec3 color = ramp(rgb(226, 156, 88), rgb(247, 194, 120), rgb(255, 222, 160), 0.56 + 0.7 * light);
  color = withStones(color * (0.955 + 0.08 * noise(uv, vec2(480.0, 250.0))), uv, vec2(60.0, 46.0), 0.02, rgb(196, 142, 96));
  return vec4(color, fractal(uv, vec2(10.0, 10.0)));
}

float bakeSoil(vec2 uv) {
  vec4 plate = pebbles(uv + 0.012 * fractal(uv, vec2(20.0, 20.0)), vec2(21.0, 21.0));
  float shade = 0.36 + 0.26 * fractal(uv, vec2(12.0, 12.0)) + 0.14 * plate.w + 0.03 * relief(uv, vec2(140.0, 120.0));
  return shade - 0.12 * (plate.x + plate.y) * ease(0.3, 0.05, plate.z) - 0.36 * ease(0.075, 0.015, plate.z);
}

vec3 bakeHealed(vec2 uv) {
  return ramp(rgb(22, 80, 56), rgb(48, 104, 50), rgb(108, 104, 46), fractal(uv, vec2(8.0, 8.0)) * 1.5 - 0.25);
}

vec4 bakeStrata(vec2 uv) {
  vec4 color = earth(uv, rgb(170, 92, 56), rgb(238, 176, 116), rgb(200, 104, 62), rgb(198, 122, 84), 0.04);
  float band = sin(uv.y * 64.0 + 7.0 * noise(uv, vec2(4.0, 3.0)));
  return vec4(color.rgb * (1.0 + smoothstep(0.2, 0.6, band) * vec3(0.08, 0.16, 0.22)), color.a);
}

vec4 bakeLip(vec2 spot) {
  vec4 sand = slope(spot, rgb(254, 212, 140), rgb(226, 150, 84), 26.0);
  return sand * vec4(vec3(0.95 + 0.1 * noise(spot, vec2(420.0, 240.0))), 1.0);
}

vec4 bakeFringe(vec2 spot) {
  float top = -0.055 * bulge(spot.x, 18.0);
  return vec4(rgb(254, 212, 142), 1.0) * ease(top - 0.005, top, spot.y) * ease(0.05, 0.0, spot.y);
}

vec4 shadeCover(vec4 sheet, vec2 local, vec2 point, float gust) {
  float rough = sheet.a - 0.5;
  // Hot air bends the sand's seams and crests from side to side. Digits are drawn later, and stay straight.
  float haze = heatWave(vSand.x) * vSand.y * 0.024;
  vec2 dune = dunes(rough * 0.04 - haze * 0.3);
  vec2 seams = groove(local + vec2(haze, -haze), (dune.x - 0.3) * 0.11 + rough * 0.06) * unit(1.0 + rough * 0.7);
  // The lee is smooth, where the sand slides.
  vec3 sand = mix(sheet.rgb + (dune.x - 0.15) * vec3(0.05, 0.11, 0.15), rgb(238, 152, 84), dune.y * 0.85);
  sand *= 1.0 + gust * sheet.a * 0.07 + seams.y * 0.09 - seams.x * vec3(0.27, 0.37, 0.45);
  return vec4(sand, 1.0 - dune.y * 0.18);
}

vec3 shadeFloor(vec4 sheet, float life, vec2 local, vec2 point) {
  vec3 clay = mix(rgb(84, 36, 26), rgb(184, 106, 62), sheet.a) * (1.0 - life * vec3(0.5, 0.3, 0.3));
  // Shoots come up through the cracks first.
  float healed = healedAt(life, (0.5 - sheet.a) * 1.1 + (sheet.g - 0.42) * 1.5);
  return mix(clay, sheet.rgb, healed) + seam(local, 0.016) * mix(vec3(0.2, 0.17, 0.1), vec3(0.08, 0.09, 0.04), healed);
}

vec4 shadeOpening(vec2 spot, float depth, float slope) {
  return pond(spot, depth, slope, rgb(240, 208, 144), rgb(84, 232, 196), rgb(0, 148, 176), 1.0);
}
