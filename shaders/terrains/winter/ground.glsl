// Winter: drifted snow that glints, over deep ice with cracks in it.
#include ../../lib/dunes.glsl
#include ../../lib/mound.glsl

// Ridges that the wind has carved.
float crust(vec2 uv) {
  vec2 bent = uv + 0.04 * noise(uv, vec2(10.0, 10.0));
  return noise(bent, vec2(9.0, 20.0)) + 0.3 * noise(bent, vec2(20.0, 52.0));
}

vec4 bakeCover(vec2 uv) {
  float slope = (crust(uv + vec2(0.002, 0.005)) - crust(uv)) * 2.2;
  vec3 color = ramp(rgb(200, 218, 252), rgb(234, 242, 255), rgb(252, 253, 255), 0.76 + slope);
  color *= 0.985 + 0.025 * noise(uv, vec2(340.0, 200.0));
  // Crystals are the only pixels with less blue than red: shadeCover finds them by that.
  vec4 crystal = pebbles(uv, vec2(60.0, 34.0));
  color = mix(color, vec3(1.0, 0.99, 0.86), step(crystal.w, 0.3) * ease(0.17, 0.07, length(crystal.xy)));
  return vec4(color, fractal(uv, vec2(12.0, 12.0)));
}

float bakeSoil(vec2 uv) {
  return loam(uv, 0.12);
}

// Trodden snow, blue in the shade of the drifts, with the runs of sledges in it.
vec3 bakeHealed(vec2 uv) {
  vec3 color = ramp(rgb(72, 96, 162), rgb(88, 112, 176), rgb(110, 128, 190), fractal(uv, vec2(8.0, 8.0)));
  color += 0.03 * relief(uv, vec2(20.0, 26.0)) + 0.02 * relief(uv, vec2(70.0, 70.0)) + 0.05 * (noise(uv, vec2(400.0, 220.0)) - 0.6);
  // Patches that nobody has trodden.
  float fresh = fractal(uv + 0.37, vec2(14.0, 16.0));
  color += vec3(0.11, 0.11, 0.1) * ease(0.62, 0.64, fresh) - 0.05 * ease(0.025, 0.0, abs(fresh - 0.605));
  float run = abs(fract(uv.y + uv.x + 0.12 * sin(uv.x * TURN)) - 0.5) - 0.017;
  return color * (1.0 - 0.16 * ease(0.006, 0.003, abs(run)) + 0.13 * ease(0.004, 0.001, abs(abs(run) - 0.008)));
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
  return slope(spot, rgb(244, 247, 255), rgb(170, 192, 242), 22.0);
}

vec4 bakeFringe(vec2 spot) {
  float top = -0.075 * bulge(spot.x, 14.0);
  return vec4(rgb(246, 248, 255), 1.0) * ease(top - 0.005, top, spot.y) * ease(0.05, 0.0, spot.y);
}

vec4 shadeCover(vec4 sheet, vec2 local, vec2 point, float gust) {
  float crystal = unit((sheet.r - sheet.b) * 16.0 - 0.3);
  float glint = abs(fract(cycle(0.4) + point.x * 1.7 + point.y * 2.9) - 0.5) * 2.0;
  vec3 snow = mix(sheet.rgb, vec3(0.84, 0.9, 1.0) + glint * glint * 0.5, crystal) + gust * sheet.a * 0.05;
  float rough = sheet.a - 0.5;
  vec2 drift = dunes(point, rough * 0.08);
  // The snow has half filled the seams.
  vec2 seams = groove(local, (drift.x - 0.3) * 0.14 + rough * 0.16) * unit(0.9 + rough * 2.0);
  snow *= 1.0 + (drift.x - 0.5) * vec3(0.07, 0.05, 0.0) + seams.y * 0.04 - max(drift.y * 0.8, seams.x) * vec3(0.17, 0.11, 0.0);
  return vec4(snow, 1.0 - drift.y * 0.25 - seams.x * 0.3);
}

vec3 shadeFloor(vec4 sheet, float life, vec2 local, vec2 point) {
  vec3 soil = mix(rgb(36, 22, 32), rgb(136, 104, 100), sheet.a) + life * life * vec3(0.2, 0.25, 0.45);
  float healed = healedAt(life, (sheet.a - 0.5) * 1.5);
  return mix(soil, sheet.rgb, healed) + seam(local, 0.012) * (0.13 - 0.07 * healed);
}

// Clear ice with cracks deep in it, inside a bank of swept snow.
vec4 shadeOpening(vec2 spot, float depth, float slope) {
  vec4 bends = waves(spot.x * vec4(0.83, -0.57, 0.31, 0.19) + spot.y * vec4(0.41, 1.07, -0.23, 0.43));
  depth += 0.014 * (bends.x + bends.y);
  float face = depth - max(slope, 0.0) * 0.04;
  vec3 ice = mix(rgb(168, 236, 244), mix(rgb(40, 164, 216), SKYLIGHT, 0.2), unit(face * 2.2 + 0.1 * bends.w));
  vec2 cracks = abs(fract(vec2(0.5, -0.35) * spot.x + vec2(0.3, 0.62) * spot.y + bends.wz * 0.12 + abs(bends.yx) * 0.035) - 0.5);
  float crack = min(cracks.x + unit(bends.z) * 0.03, cracks.y + unit(bends.w) * 0.03);
  float skated = unit(1.0 - abs(bends.z + bends.w * 0.8 + bends.x * 0.12 - 0.3) * 24.0);
  float sheen = abs(fract(spot.x * 0.6 + spot.y * 0.35 + ORIGIN.x * 0.001) - 0.5);
  ice += 0.3 * unit(1.0 - crack * 70.0) + 0.07 * unit(1.0 - crack * 22.0) + 0.2 * skated;
  ice += 0.11 * (unit((0.07 - sheen) * 50.0) + unit((0.018 - abs(sheen - 0.13)) * 70.0));
  vec3 bank = mix(rgb(176, 196, 240), rgb(244, 248, 255), unit(0.8 + (depth + 0.04) * slope * -14.0));
  return vec4(mix(bank, ice, within(face)), 1.0) * unit((depth + 0.075 + 0.025 * bends.x * bends.y) * 40.0);
}

vec4 shadeMine(vec4 color, float down, float chance) {
  return color;
}
