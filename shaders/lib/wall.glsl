// The low wall under a turf's front edge. spot.x runs along it, and spot.y down from the edge in tile widths.
vec4 wall(vec2 spot, vec3 top, vec3 foot) {
  vec2 uv = vec2(spot.x, spot.y * 5.0);
  vec3 color = mix(top, foot, unit(spot.y / LIFT)) * (1.0 + 0.12 * relief(uv, vec2(110.0, 14.0)));
  float bottom = LIFT + 0.002 + 0.012 * noise(uv, vec2(46.0, 1.0));
  return vec4(color, 1.0) * smoothstep(-0.004, 0.0, spot.y) * ease(bottom + 0.004, bottom, spot.y);
}
