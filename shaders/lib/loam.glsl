// The shade of dug earth, about a half: blotches, crumbs, and pebbles in about `stony` of its small cells.
float loam(vec2 uv, float stony) {
  float shade = 0.5 + 0.5 * (fractal(uv, vec2(13.0, 13.0)) - 0.5);
  shade += 0.05 * relief(uv, vec2(44.0, 44.0)) + 0.05 * relief(uv, vec2(150.0, 130.0));
  return withStones(vec3(shade), uv, vec2(56.0, 46.0), stony, vec3(0.36)).x;
}
