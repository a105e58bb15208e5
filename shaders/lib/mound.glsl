// How far loose ground bulges at a place along a turf's edge, from 0 to 1: most in the middle of each cell.
float bulge(float along, float lumps) {
  float share = fract(along * 4.0);
  return (0.15 + 3.4 * share * (1.0 - share)) * (0.55 + 0.45 * noise(vec2(along, 0.0), vec2(lumps, 1.0)));
}

// The front of a heap of snow or sand, which rounds off into a slope. spot.y runs down from the turf's edge.
vec4 slope(vec2 spot, vec3 top, vec3 foot, float lumps) {
  float swell = bulge(spot.x, lumps);
  float bottom = LIFT + 0.003 + 0.032 * swell * (0.7 + 0.3 * noise(vec2(spot.x, 0.0), vec2(90.0, 1.0)));
  vec3 color = mix(top, foot, ease(-0.07 + 0.08 * swell, bottom + 0.01, spot.y + 0.03 * (noise(spot, vec2(lumps * 2.0, 24.0)) - 0.5)));
  return vec4(color, 1.0) * smoothstep(-0.06, -0.004, spot.y) * ease(bottom, bottom - 0.005, spot.y);
}
