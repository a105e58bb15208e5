// Mars: cratered red regolith over pale, frost-split bedrock, under stars and two moons.
#include ../../lib/dunes.glsl

// The light that bowls and their rims add or take.
float craters(vec2 uv, vec2 cells, float share) {
  vec4 cell = pebbles(uv, cells);
  vec2 offset = cell.xy / (0.16 + 0.16 * fract(cell.w * 23.0));
  float reach = length(offset);
  float facing = dot(offset, vec2(0.6, 0.8));
  float bowl = ease(1.0, 0.88, reach);
  float rim = ease(1.55, 1.0, reach) * (1.0 - bowl);
  return (bowl * (0.36 * facing - 0.16) + rim * (0.1 - 0.24 * facing)) * step(cell.w, share) * unit(cell.z * 7.0);
}

vec4 bakeCover(vec2 uv) {
  vec3 color = ramp(rgb(132, 46, 46), rgb(178, 68, 40), rgb(206, 96, 50), fractal(uv, vec2(9.0, 9.0)));
  color *= 1.0 + 0.04 * relief(uv, vec2(36.0, 36.0)) + 0.035 * relief(uv, vec2(130.0, 110.0));
  color *= 1.0 + craters(uv, vec2(8.0, 8.0), 0.45) + 0.8 * craters(uv, vec2(22.0, 22.0), 0.2);
  return vec4(withStones(color, uv, vec2(52.0, 40.0), 0.12, rgb(150, 76, 60)), fractal(uv, vec2(12.0, 12.0)));
}

float bakeSoil(vec2 uv) {
  vec4 slab = pebbles(uv + 0.01 * noise(uv, vec2(24.0, 24.0)), vec2(13.0, 13.0));
  float shade = 0.2 + 0.45 * fractal(uv, vec2(12.0, 12.0)) + 0.12 * slab.w + 0.05 * relief(uv, vec2(120.0, 100.0));
  return shade + 0.3 * ease(0.09, 0.0, slab.z);
}

// A carpet of lichen, in soft cushions.
vec3 bakeHealed(vec2 uv) {
  vec3 color = ramp(rgb(128, 220, 190), rgb(158, 230, 188), rgb(196, 238, 184), fractal(uv, vec2(4.0, 4.0)) * 1.5 - 0.25);
  vec4 cushion = pebbles(uv, vec2(20.0, 24.0));
  float lit = -dot(cushion.xy, vec2(0.5, 0.8)) * unit(cushion.z * 5.0);
  return color * (1.0 + lit * vec3(0.2, 0.1, 0.08) + 0.018 * relief(uv, vec2(150.0, 150.0)));
}

vec4 bakeStrata(vec2 uv) {
  vec4 color = earth(uv, rgb(190, 112, 84), rgb(150, 60, 42), rgb(96, 40, 40), rgb(104, 68, 78), 0.16);
  // Veins of ice in the bedrock.
  float vein = ease(0.03, 0.0, abs(fractal(uv, vec2(7.0, 5.0)) - 0.5)) * smoothstep(0.46, 0.6, uv.y);
  return color + vec4(0.15, 0.6, 0.7, 0.0) * vein * color.a * smoothstep(0.45, 0.8, noise(uv, vec2(9.0, 4.0)));
}

vec4 bakeLip(vec2 spot) {
  return over(wall(spot, rgb(76, 28, 26), rgb(128, 54, 40)), rgb(196, 90, 50), overhang(spot, 0.022, 44.0));
}

vec4 bakeFringe(vec2 spot) {
  return over(vec4(0.0), rgb(192, 86, 48), heap(spot, 0.024, 48.0));
}

vec4 shadeCover(vec4 sheet, vec2 local, vec2 point, float gust) {
  float rough = sheet.a - 0.5;
  vec2 dune = dunes(point, rough * 0.07);
  vec2 seams = groove(local, (dune.x - 0.3) * 0.08 + rough * 0.05);
  // Fine dust lies on the dunes, and passes over with each gust.
  vec3 color = mix(sheet.rgb, rgb(220, 102, 52), unit(dune.x * 0.85) + gust * 0.12);
  // At night a deep lee would pass for the dark outside the pool of light.
  color *= 0.9 + seams.y * 0.16 - seams.x * 0.34 - dune.y * mix(vec3(0.2, 0.27, -0.3), vec3(0.1, 0.12, 0.0), NIGHT);
  return vec4(color, 1.0 - dune.y * 0.7);
}

vec3 shadeFloor(vec4 sheet, float life, vec2 local, vec2 point) {
  vec3 rock = mix(rgb(238, 186, 128), rgb(268, 256, 218), sheet.a);
  float healed = healedAt(life, (sheet.a - 0.5) * 0.7 + (sheet.g - 0.9) * 4.0);
  return mix(rock, sheet.rgb, healed) * (1.0 - seam(local, 0.014) * mix(vec3(0.17, 0.27, 0.3), vec3(0.22, 0.12, 0.1), healed));
}

// Melt water under a dome of glass, in a white collar with lamps on it.
vec4 shadeOpening(vec2 spot, float depth, float slope) {
  vec4 swell = waves(spot.x * vec4(1.9, -1.5, 0.6, 0.3) + spot.y * vec4(1.1, 1.7, -2.3, 0.2) + cycle(0.04) * MOTION * vec4(3.0, -2.0, 4.0, 0.0));
  float net = unit(1.0 - abs(swell.x + swell.y + swell.z) * 1.6);
  vec3 color = mix(rgb(56, 204, 224), rgb(12, 92, 180), unit(depth * 2.6 - 0.2 * slope)) + net * net * vec3(0.03, 0.08, 0.08);
  // Bands of sky bend over the dome, and a highlight follows its far shoulder.
  float band = abs(fract(spot.x * 0.55 + spot.y * 0.45 + depth * (1.3 - depth) * 0.5) - 0.5);
  float sheen = within(0.075 - band) + within(0.016 - abs(band - 0.13));
  float shoulder = within(unit(slope * 1.6) * 0.05 - 0.022 - abs(depth - 0.15));
  color = mix(color, SKYLIGHT * 0.15 + vec3(0.62, 0.84, 0.9), unit(sheen * 0.3 + shoulder * 0.75 + unit(0.3 - depth * 2.0)));
  vec3 collar = mix(rgb(64, 84, 120), rgb(250, 250, 255), within(depth + 0.045 + min(slope, 0.0) * 0.045));
  collar = mix(collar, rgb(255, 140, 48), within(0.035 - abs(fract(spot.x * 2.0) - 0.5) * 0.5));
  return vec4(mix(collar, color * (0.6 + 0.4 * within(depth - 0.045)), within(depth - 0.025)), 1.0) * within(depth + 0.06);
}

vec4 shadeMine(vec4 color, float down, float chance) {
  return color;
}
