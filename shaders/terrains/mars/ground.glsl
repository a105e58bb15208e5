// Mars: cratered red regolith over pale, frost-split bedrock, under stars and two moons.
#include ../../lib/dunes.glsl
#include ../../lib/water.glsl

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
  float dust = fractal(uv, vec2(7.0, 7.0));
  vec3 color = ramp(rgb(128, 48, 48), rgb(182, 72, 38), rgb(214, 108, 50), dust * 1.3 - 0.15);
  // The dust lies in ripples, and the rock between is rough.
  float ripple = fract(uv.y * 24.0 + uv.x * 10.0 + 2.4 * noise(uv, vec2(12.0, 6.0)));
  float rippled = smoothstep(0.42, 0.62, dust);
  color *= 1.0 + mix(0.05 * relief(uv, vec2(40.0, 36.0)), 0.24 * (ripple * ease(1.0, 0.85, ripple) - 0.45), rippled) + 0.04 * relief(uv, vec2(130.0, 110.0));
  color *= 1.0 + (1.2 * craters(uv, vec2(6.0, 6.0), 0.5) + craters(uv, vec2(18.0, 18.0), 0.2)) * vec3(1.0, 1.1, 0.7);
  return vec4(withStones(color, uv, vec2(40.0, 32.0), 0.14, rgb(136, 78, 76)), fractal(uv, vec2(12.0, 12.0)));
}

float bakeSoil(vec2 uv) {
  vec4 slab = pebbles(uv + 0.01 * noise(uv, vec2(24.0, 24.0)), vec2(13.0, 13.0));
  float shade = 0.2 + 0.45 * fractal(uv, vec2(12.0, 12.0)) + 0.12 * slab.w + 0.05 * relief(uv, vec2(120.0, 100.0));
  return shade + 0.3 * ease(0.09, 0.0, slab.z);
}

// A crust of blue-green lichen, with rosettes that have pale, lobed rims. All is about as bright, so that digits stand out.
vec3 bakeHealed(vec2 uv) {
  vec4 lobe = pebbles(uv, vec2(64.0, 60.0));
  vec4 colony = pebbles(uv - lobe.xy / 110.0, vec2(9.0, 9.0));
  vec3 color = ramp(rgb(164, 230, 196), rgb(184, 234, 188), rgb(210, 236, 174), fractal(uv, vec2(4.0, 4.0)) * 1.6 - 0.3);
  float inside = min(colony.z * 0.8, 0.2 + 0.24 * colony.w - length(colony.xy));
  vec3 heart = mix(rgb(164, 234, 208), rgb(246, 220, 134), step(0.7, fract(colony.w * 17.0)));
  color *= 1.0 - ease(-0.08, 0.0, inside) * vec3(0.14, 0.05, 0.04);
  color = mix(color, mix(heart, rgb(226, 244, 208), 0.6 * ease(0.14, 0.02, inside)), ease(-0.01, 0.015, inside));
  return color * (1.0 - dot(lobe.xy, vec2(0.5, 0.8)) * unit(lobe.z * 5.0) * vec3(0.14, 0.06, 0.06));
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
  vec2 dune = dunes(rough * 0.07);
  vec2 seams = groove(local, (dune.x - 0.3) * 0.08 + rough * 0.05);
  // Fine dust lights the crests, and passes over with each gust.
  vec3 color = sheet.rgb + (dune.x * dune.x * (1.0 - dune.y) + gust * 0.2) * vec3(0.17, 0.13, 0.05);
  // At night a deep lee would pass for the dark outside the pool of light.
  color *= 0.95 + seams.y * 0.3 - seams.x * 0.54 - dune.y * mix(vec3(0.13, 0.16, -0.08), vec3(0.1, 0.12, 0.0), NIGHT);
  return vec4(color, 1.0 - dune.y * 0.45);
}

vec3 shadeFloor(vec4 sheet, float life, vec2 local, vec2 point) {
  vec3 rock = mix(rgb(238, 186, 128), rgb(268, 256, 218), sheet.a);
  float healed = healedAt(life, (sheet.a - 0.5) * 0.7 + (0.93 - sheet.g) * 3.0);
  return mix(rock, sheet.rgb, healed) * (1.0 - seam(local, 0.014) * mix(vec3(0.17, 0.27, 0.3), vec3(0.18, 0.16, 0.2), healed));
}

// Melt water inside a frosted bank, under a dome of triangular panes.
vec4 shadeOpening(vec2 spot, float depth, float slope) {
  vec4 water = pond(spot, depth, slope, rgb(255, 232, 208), rgb(110, 232, 214), rgb(14, 128, 164), 0.8);
  // The lattice rises with the dome.
  vec3 lattice = spot.x * vec3(1.0, -1.0, 0.0) + (spot.y + depth * (1.15 - depth) * 0.9) * vec3(0.58, 0.58, -1.16);
  vec3 room = abs(fract(lattice) - 0.5);
  water.rgb += 0.13 * within(max(room.x, max(room.y, room.z)) - 0.486) * unit(depth * 8.0);
  return water;
}
