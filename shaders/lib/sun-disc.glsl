// The sky with a plain sun in it. `fromSun` is in glow reaches.
vec3 withSun(vec3 color, vec2 fromSun) {
  float inside = SUN_RADIUS * SUN_RADIUS / (dot(fromSun, fromSun) + 0.0001);
  return mix(color, SUN_COLOR, min(1.0, 0.5 * inside * inside + max(0.0, 4.0 * inside - 3.4)));
}
