// Winter: drifted snow that glints, over deep ice with cracks in it.
#include ../../lib/dunes.glsl
#include ../../lib/mound.glsl

// Ridges that the wind has carved.
float crust(vec2 uv) {
  vec2 bent = uv + 0.04 * noise(uv, vec2(10.0, 10.0));
  return noise(bent, vec2(9.0, 20.0)) + 0.3 * noise(bent, vec2(20.0, 52.0));
}

vec4 bakeCover(vec2 uv) {
  float slope = (crust(uv + vec2(0.002, 0.005)) - crust(uv)) * 3.0;
  vec3 color = ramp(rgb(200, 222, 250), rgb(234, 244, 255), rgb(252, 253, 255), 0.76 + slope);
  color *= 0.985 + 0.025 * noise(uv, vec2(340.0, 200.0));
  // Crystals are the only pixels with less blue than red: shadeCover finds them by that.
  vec4 crystal = pebbles(uv, vec2(60.0, 34.0));
  color = mix(color, vec3(1.0, 0.99, 0.86), step(crystal.w, 0.3) * ease(0.17, 0.07, length(crystal.xy)));
  return vec4(color, fractal(uv, vec2(12.0, 12.0)));
}

// Plates of deep ice, and the cracks between them.
float bakeSoil(vec2 uv) {
  vec4 plate = pebbles(uv + 0.008 * noise(uv, vec2(30.0, 30.0)), vec2(11.0, 11.0));
  float cracks = 0.26 * ease(0.04, 0.0, plate.z) + 0.1 * ease(0.25, 0.0, plate.z);
  return 0.2 + 0.36 * fractal(uv, vec2(13.0, 13.0)) + 0.14 * plate.w + cracks;
}

// Trodden snow, blue in the shade of the drifts, with the runs of sledges in it.
vec3 bakeHealed(vec2 uv) {
  // Low ridges, each with a pale crest and a deeper lee.
  float ridge = fract(uv.y * 5.0 + uv.x + 1.5 * noise(uv, vec2(5.0, 4.0)) + 0.12 * noise(uv, vec2(22.0, 18.0)));
  float lie = 0.42 + (ridge * ridge * ridge * ease(1.0, 0.95, ridge) * 0.85 - 0.2 * ease(0.4, 0.0, ridge) * ease(0.0, 0.05, ridge)) * noise(uv + 0.3, vec2(7.0, 7.0));
  lie += 0.03 * relief(uv, vec2(17.0, 25.0));
  vec3 color = ramp(rgb(44, 96, 156), rgb(58, 114, 172), rgb(104, 156, 204), lie);
  color += 0.02 * (noise(uv, vec2(400.0, 220.0)) - 0.5);
  float run = abs(fract(uv.y + uv.x + 0.12 * sin(uv.x * TURN)) - 0.5) - 0.017;
  return color - 0.04 * ease(0.006, 0.003, abs(run)) + 0.06 * ease(0.004, 0.001, abs(abs(run) - 0.008));
}

// 1 inside icicles that hang from `top` by up to `reach`.
float icicles(vec2 spot, float count, float top, float reach) {
  float chance = hash(vec2(mod(floor(spot.x * count), count), count)).x;
  float tip = top + reach * chance * chance * (1.0 - pow(abs(fract(spot.x * count) - 0.5) * 2.0, 0.7));
  return ease(tip + reach * 0.04, tip, spot.y);
}

vec4 bakeStrata(vec2 uv) {
  vec4 color = earth(uv, rgb(60, 62, 92), rgb(92, 88, 112), rgb(128, 122, 142), rgb(104, 120, 156), 0.25);
  vec3 ice = mix(rgb(84, 168, 216), rgb(206, 240, 252), noise(uv, vec2(70.0, 3.0)) * 0.55 + uv.y * 1.4);
  color = over(color, ice * 0.9, icicles(uv, 31.0, 0.15, 0.42));
  return over(color, ice, icicles(uv, 53.0, 0.17, 0.2));
}

vec4 bakeLip(vec2 spot) {
  vec4 color = wall(spot, rgb(132, 168, 224), rgb(166, 202, 240));
  color = over(color, rgb(214, 238, 252), icicles(spot, 50.0, 0.0, 0.11) * step(0.0, spot.y));
  return over(color, mix(rgb(248, 251, 255), rgb(196, 214, 246), unit(spot.y * 24.0)), overhang(spot, 0.05, 22.0));
}

vec4 bakeFringe(vec2 spot) {
  float top = -0.075 * bulge(spot.x, 14.0);
  return vec4(rgb(246, 248, 255), 1.0) * ease(top - 0.005, top, spot.y) * ease(0.05, 0.0, spot.y);
}

vec4 shadeCover(vec4 sheet, vec2 local, vec2 point, float gust) {
  float crystal = unit((sheet.r - sheet.b) * 16.0 - 0.3);
  float glint = abs(fract(2.0 * vBeat + point.x * 1.7 + point.y * 2.9) - 0.5) * 2.0;
  vec3 snow = mix(sheet.rgb, vec3(0.84, 0.9, 1.0) + glint * glint * 0.5, crystal) + gust * sheet.a * 0.05;
  float rough = sheet.a - 0.5;
  vec2 drift = dunes(rough * 0.08);
  // Cells are parted by thin furrows, as if drawn with a stick, which rise and fall with the drifts.
  vec2 heap = fract(local + (drift.x - 0.3) * 0.08 + rough * 0.07);
  vec2 sides = max(max(heap * 6.0 - 5.0, 1.0 - heap * 30.0), 0.0);
  float hollow = max(sides.x, sides.y);
  hollow *= hollow * (1.3 + rough * 0.8);
  snow *= 0.995 + (drift.x - 0.5) * vec3(0.05, 0.035, 0.0) - (drift.y * 0.68 + hollow) * vec3(0.19, 0.115, 0.02);
  return vec4(snow, 1.0 - drift.y * 0.2 - hollow * 0.25);
}

vec3 shadeFloor(vec4 sheet, float life, vec2 local, vec2 point) {
  vec3 ice = mix(rgb(2, 16, 62), rgb(40, 104, 184), sheet.a) + life * life * vec3(0.2, 0.25, 0.25);
  float healed = healedAt(life, (sheet.g - 0.48) * 2.0);
  return mix(ice, sheet.rgb, healed) + seam(local, 0.012) * (0.2 - 0.06 * healed) * vec3(0.7, 0.95, 1.1);
}

// Clear ice with cracks deep in it, inside a bank of swept snow.
vec4 shadeOpening(vec2 spot, float depth, float slope) {
  vec4 bends = waves(spot.x * vec4(0.83, -0.57, 0.31, 0.19) + spot.y * vec4(0.41, 1.07, -0.23, 0.43));
  depth += 0.014 * (bends.x + bends.y);
  float face = depth - max(slope, 0.0) * 0.04;
  vec3 ice = mix(rgb(170, 226, 246), mix(rgb(64, 170, 214), SKYLIGHT, 0.14), unit(face * 2.2 + 0.1 * bends.w));
  vec2 cracks = abs(fract(vec2(0.5, -0.35) * spot.x + vec2(0.3, 0.62) * spot.y + bends.wz * 0.12 + abs(bends.yx) * 0.035) - 0.5);
  float crack = min(cracks.x + unit(bends.z) * 0.03, cracks.y + unit(bends.w) * 0.03);
  float skated = unit(1.0 - abs(bends.z + bends.w * 0.8 + bends.x * 0.12 - 0.3) * 24.0);
  float sheen = abs(fract(spot.x * 0.6 + spot.y * 0.35 + ORIGIN.x * 0.001) - 0.5);
  ice += 0.3 * unit(1.0 - crack * 70.0) + 0.07 * unit(1.0 - crack * 22.0) + 0.2 * skated;
  ice += 0.06 * (unit((0.07 - sheen) * 50.0) + unit((0.018 - abs(sheen - 0.13)) * 70.0));
  vec3 bank = mix(rgb(160, 194, 236), rgb(244, 248, 255), unit(0.8 + (depth + 0.04) * slope * -14.0));
  return vec4(mix(bank, ice, within(face)), 1.0) * unit((depth + 0.095 + 0.03 * bends.x * bends.y) * 22.0);
}
