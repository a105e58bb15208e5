// Round stones, lit from the upper left, in about `share` of the cells.
vec3 withStones(vec3 ground, vec2 uv, vec2 cells, float share, vec3 stone) {
  vec4 cell = pebbles(uv, cells);
  float radius = (0.14 + 0.24 * fract(cell.w * 19.0)) * step(cell.w, share) * unit(cell.z * 5.0) + 0.001;
  vec2 offset = cell.xy / radius;
  ground *= 1.0 - 0.34 * ease(1.35, 0.8, length(offset - vec2(0.22, 0.34)));
  vec3 lit = stone * (0.8 + 0.35 * fract(cell.w * 53.0)) * (1.0 - 0.22 * offset.x - 0.3 * offset.y);
  return mix(ground, lit, ease(1.0, 0.82, length(offset)));
}

// How much a rough surface faces the light, from about -1 to 1.
float relief(vec2 uv, vec2 cells) {
  return (noise(uv + vec2(0.2, 0.3) / cells, cells) - noise(uv, cells)) * 3.0;
}
