vec3 withMoon(vec3 color, vec2 point, vec2 centre, float radius) {
  vec2 face = (point - centre) / radius;
  // Nearly all of the sky is spared the rest.
  if (dot(face, face) > 1.0) return color;
  float light = unit(0.35 - 0.75 * face.x - 0.2 * face.y + 0.4 * (1.0 - dot(face, face)));
  float pits = 1.0 - 0.3 * disc(face, vec2(-0.35, 0.2), 0.28) - 0.22 * disc(face, vec2(0.05, -0.48), 0.17);
  return mix(color, mix(rgb(40, 28, 48), rgb(236, 212, 196), light * pits), disc(point, centre, radius));
}

vec3 sky(vec2 point, vec2 sun) {
  vec3 color = ramp(rgb(12, 10, 32), rgb(70, 34, 66), rgb(232, 130, 84), point.y * point.y * 4.6);
  if (point.y < 0.44) color += stars(point) * unit(1.3 - point.y * 3.0);
  // Fine dust makes the sun's glow blue.
  color += rgb(70, 110, 170) * glow(point, sun, 0.085) + glow(point, sun, 0.014) * 1.6;
  color = withMoon(color, point, vec2(-sun.x * 0.95, 0.17), 0.058);
  return withMoon(color, point, vec2(-sun.x * 0.95 - 0.125, 0.105), 0.02);
}

vec4 land(vec2 uv, vec2 point, float near) {
  return texture2D(uMap, uv);
}
