// From -1 to 1: a cell's far sides catch the light and its near sides fall away, like a cushion.
float bevel(vec2 local) {
  vec2 centred = local * 2.0 - 1.0;
  vec2 slope = centred * centred * centred;
  return -dot(slope * abs(centred), vec2(0.6, 0.4));
}

// Grass whose pale tips lean further than its dark roots, and flash as a gust turns them over.
vec3 grass(vec2 uv, vec2 local, float sway, float gust, vec3 sheen) {
  float height = texture2D(uMap, uv - vec2(sway * 0.006, 0.0)).g;
  vec3 color = texture2D(uMap, uv - vec2(sway * (0.002 + height * 0.008), 0.0)).rgb;
  color += sheen * (gust * height * height);
  return color * (1.0 + 0.14 * bevel(local) - seam(local, 0.04) * (0.72 - 0.7 * color.g));
}
