// Mars: cratered red regolith over pale, frost-split bedrock, under stars and two moons.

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

vec3 bakeCover(vec2 uv) {
  vec3 color = ramp(rgb(146, 52, 34), rgb(180, 72, 40), rgb(204, 98, 54), fractal(uv, vec2(9.0, 9.0)));
  color *= 1.0 + 0.04 * relief(uv, vec2(36.0, 36.0)) + 0.035 * relief(uv, vec2(130.0, 110.0));
  color *= 1.0 + craters(uv, vec2(8.0, 8.0), 0.45) + 0.8 * craters(uv, vec2(22.0, 22.0), 0.2);
  return withStones(color, uv, vec2(52.0, 40.0), 0.12, rgb(150, 76, 60));
}

vec3 bakeFloor(vec2 uv) {
  vec4 slab = pebbles(uv + 0.01 * noise(uv, vec2(24.0, 24.0)), vec2(13.0, 13.0));
  vec3 color = ramp(rgb(230, 188, 166), rgb(240, 208, 188), rgb(246, 226, 214), 0.75 * fractal(uv, vec2(6.0, 6.0)) + 0.25 * slab.w);
  color *= 1.0 + 0.02 * relief(uv, vec2(120.0, 100.0)) + 0.25 * craters(uv, vec2(30.0, 30.0), 0.12);
  return mix(color, rgb(252, 246, 250), ease(0.09, 0.0, slab.z) * 0.6);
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

vec3 shadeCover(vec2 uv, vec2 local, vec2 point, float sway, float gust) {
  // Thin dust passes over with each gust.
  vec3 color = mix(texture2D(uMap, uv).rgb, rgb(226, 140, 92), gust * 0.16);
  return color * (1.0 + 0.18 * bevel(local) - seam(local, 0.035) * 0.5);
}

vec3 shadeFloor(vec2 uv, vec2 local, vec2 point) {
  return texture2D(uMap, uv).rgb * (1.0 - seam(local, 0.014) * vec3(0.17, 0.27, 0.3));
}

vec4 shadeMine(vec4 color, float down, float chance) {
  return color;
}
