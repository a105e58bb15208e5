// From -1 to 1: a cell's far sides catch the light and its near sides fall away, like a cushion.
float bevel(vec2 local) {
  vec2 centred = local * 2.0 - 1.0;
  vec2 slope = centred * centred * centred;
  return -dot(slope * abs(centred), vec2(0.6, 0.4));
}

// The turf under the standing blades. Its pale tips flash with `sheen` as a gust turns them over.
vec4 grass(vec3 color, vec2 local, float gust, vec3 sheen) {
  color += sheen * (gust * color.g * color.g);
  return vec4(color * (1.0 + 0.14 * bevel(local) - seam(local, 0.05) * (0.75 - 0.7 * color.g)), 1.0);
}
