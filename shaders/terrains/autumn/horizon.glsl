vec3 sky(vec2 point, vec2 sun) {
  vec3 color = ramp(rgb(84, 92, 164), rgb(232, 156, 140), rgb(255, 214, 142), point.y * 2.1);
  color = mix(color, rgb(255, 218, 140), glow(point, sun, 0.19) * (0.74 + 0.22 * shafts(point, sun)));
  return mix(color, rgb(255, 250, 222), unit(glow(point, sun, 0.05) * 3.4 - 0.9));
}

vec4 land(vec2 uv, vec2 point, float near) {
  return texture2D(uMap, uv);
}
