// Dunes or drifts that run across the cells: their height from 0 to 1, and how far a point lies in the lee
// of a crest. `rough`, about 0, frays the crests.
vec2 dunes(vec2 point, float rough) {
  vec4 bends = waves(point.x * vec4(0.17, 0.11, -0.07, 0.23) + point.y * vec4(-0.13, -0.31, 0.19, 0.03) + SEED * 9.0);
  float along = fract(dot(point, vec2(0.2, 0.36)) + 0.25 * bends.x + 0.09 * bends.y + 0.2 * bends.z + rough);
  // The lee is a crescent, which narrows to nothing where its dune ends.
  float size = unit(0.72 + 0.25 * bends.z + 0.4 * bends.w);
  float lee = 0.04 + size * (0.42 + 0.05 * SHADOW_LENGTH);
  float down = unit(1.0 - along / lee);
  float rise = unit((along - lee) / (1.0 - lee));
  return size * vec2(down * down + rise * rise, down * (2.0 - down) * unit(along * 50.0));
}

// The seams of ground that heaps up: a groove that rides over the dunes, as its shaded and its lit side.
vec2 groove(vec2 local, float rise) {
  vec2 beside = fract(local + rise + 0.5) - 0.5;
  float width = 0.022 + 2.0 / (TILE * RATIO);
  vec4 lines = max(1.0 - abs(vec4(beside, beside - width * 1.3)) / width, 0.0);
  return max(lines.xz, lines.yw);
}
