vec3 tintOf(vec2 cell) {
  return vec3(1.0);
}
