vec3 sky(vec2 point, vec2 sun) {
  return rgb(16, 18, 26);
}

vec4 land(vec2 uv, vec2 point, float near) {
  return vec4(rgb(16, 18, 26), 1.0) * near;
}
