// A sun cut by stripes, which widen towards its foot.
vec3 sky(vec3 color, vec2 fromSun) {
  vec2 face = fromSun / (SUN_RADIUS + 0.0001);
  float disc = unit((1.0 - dot(face, face)) * 45.0);
  float stripe = unit((abs(fract(face.y * 6.0) - 0.5) * 2.0 - (face.y + 0.4) * 0.5) * 7.0 + 0.5 + unit(-0.3 - face.y) * 9.0);
  return mix(color, mix(SUN_COLOR, vec3(1.0, 0.2, 0.64), unit(0.42 + 0.6 * face.y)), disc * stripe);
}
