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

// Clear, cracked ice that lies below heaps of swept snow. The floor's sheet has the cracks and the wind's ridges.
vec4 shadeOpening(vec2 spot, float depth, float slope) {
  vec4 sheet = texture2D(uMap, spot * vec2(0.1, 0.17));
  vec4 bends = waves(spot.x * vec4(0.83, -0.57, 0.31, 0.62) + spot.y * vec4(0.41, 1.07, -0.43, 0.62));
  // From 0 between two heaps to 1 on top of one.
  vec2 heaps = fract(spot.x * vec2(2.3, -1.5) + spot.y * vec2(1.7, 2.9) + bends.yx * 0.3);
  float heap = 2.0 * dot(heaps, 1.0 - heaps);
  depth += 0.014 * (bends.x + bends.y);
  // The far bank shows its face, and shades the ice under it.
  float far = unit(slope);
  float face = depth + 0.015 - 0.05 * heap - far * 0.07;
  vec3 ice = mix(rgb(36, 138, 200), rgb(128, 212, 244), min(sheet.a, 0.56) * 1.9 - 0.1 - face * 0.5);
  // Cracks come to the surface and sink again, the sky glances off it in bars, and skates have cut curves in it.
  ice += unit(sheet.a * 9.0 - 5.2) * unit(0.4 + 0.6 * bends.z) * vec3(0.4, 0.22, 0.14);
  ice += 0.1 * unit(bends.w * 9.0 - 7.0) + 0.06 * unit(2.0 - abs(bends.w - 0.2) * 14.0) * unit(bends.z * 2.0);
  ice += 0.13 * unit(1.0 - abs(bends.z + 0.3 * bends.x + 0.2 * bends.y) * 22.0) * unit(face * 6.0 - 0.8);
  ice *= 1.0 - unit(far * 2.5) * unit(1.6 - face * 16.0) * vec3(0.36, 0.25, 0.1);
  // Snow has blown over it from the near bank, and along the ridges.
  ice = mix(ice, rgb(218, 236, 252), 0.85 * unit((sheet.g - 0.44) * 7.0 + 0.1 - face * 3.2 - slope * 0.7));
  // A heap is lit on top, and blue on the side that faces the player.
  float outer = depth + 0.03 + 0.095 * heap;
  float shaded = unit(far * 3.0) * unit(depth * 22.0 + 0.3) + unit(-slope * 3.0) * unit(1.15 - outer * 17.0);
  vec3 bank = mix(rgb(236, 245, 255), rgb(128, 170, 222), unit(0.85 * shaded + 0.5 - 0.65 * heap));
  return vec4(mix(bank, ice, within(face)), 1.0) * max(within(outer), 0.3 * unit(depth * 9.0 + 1.35));
}
