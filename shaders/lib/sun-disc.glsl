// The sky with a plain sun in it. `fromSun` is in glow reaches.
vec3 withSun(vec3 color, vec2 fromSun) {
  float inside = SUN_RADIUS * SUN_RADIUS / (dot(fromSun, fromSun) + 0.0001);
  return mix(color, SUN_COLOR, min(1.0, 0.4 * inside + 0.25 * inside * inside + max(0.0, 3.0 * inside - 2.6))) + 0.07 * min(inside, 1.0);
}
