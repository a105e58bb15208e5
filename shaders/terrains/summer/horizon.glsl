vec3 sky(vec2 point, vec2 sun) {
  vec3 color = ramp(rgb(46, 132, 226), rgb(118, 190, 244), rgb(222, 241, 244), point.y * 1.9);
  color = mix(color, rgb(255, 248, 214), glow(point, sun, 0.12) * (0.78 + 0.16 * shafts(point, sun)));
  return mix(color, rgb(255, 255, 244), unit(glow(point, sun, 0.03) * 2.6 - 0.25));
}

vec4 land(vec2 uv, vec2 point, float near) {
  return texture2D(uMap, uv);
}
