// For a terrain whose land is seen just as it was painted.
vec2 bent(vec2 uv, vec2 point, float beat) {
  return uv;
}

vec3 land(vec3 color, vec2 point, float beat) {
  return color;
}
