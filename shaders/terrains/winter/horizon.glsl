vec3 sky(vec2 point, vec2 sun) {
  vec3 color = ramp(rgb(70, 112, 190), rgb(158, 186, 232), rgb(255, 220, 214), point.y * 2.1);
  // Ice in the air puts a ring round the sun, with a mock sun on each side.
  float ring = unit(1.0 - abs(distance(point, sun) - 0.135) * 60.0);
  float mock = unit(1.0 - abs(point.y - sun.y) * 22.0);
  color = mix(color, rgb(255, 246, 232), glow(point, sun, 0.075) * 0.85 + ring * ring * (0.2 + 0.55 * mock * mock));
  return mix(color, vec3(1.0), unit(glow(point, sun, 0.024) * 2.8 - 0.4));
}

vec4 land(vec2 uv, vec2 point, float near) {
  return texture2D(uMap, uv);
}
