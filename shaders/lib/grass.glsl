// The turf under the standing blades. Its pale tips flash with `sheen` as a gust turns them over.
vec4 grass(vec3 color, vec2 local, float gust, vec3 sheen) {
  color += sheen * (gust * color.g * color.g);
  return vec4(color * (1.0 + 0.12 * (1.0 - local.x - local.y) - seam(local, 0.05) * vec3(0.4, 0.34, 0.06)), 1.0);
}
