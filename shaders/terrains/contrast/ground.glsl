// The high-contrast look: plain slate tiles over black, and nothing that moves.

const vec3 SLATE = vec3(0.44, 0.48, 0.56);

vec4 bakeCover(vec2 uv) {
  return vec4(SLATE, 1.0);
}

float bakeSoil(vec2 uv) {
  return 0.5;
}

vec3 bakeHealed(vec2 uv) {
  return rgb(4, 24, 14);
}

vec4 bakeStrata(vec2 uv) {
  return vec4(rgb(48, 53, 66), 1.0) * ease(0.43, 0.42, uv.y);
}

vec4 bakeLip(vec2 spot) {
  vec4 side = vec4(SLATE * 0.55, 1.0) * step(0.0, spot.y) * ease(LIFT + 0.008, LIFT, spot.y);
  return over(side, vec3(0.9), ease(0.01, 0.005, abs(spot.y)));
}

vec4 bakeFringe(vec2 spot) {
  return over(vec4(0.0), vec3(0.9), ease(0.01, 0.005, abs(spot.y)));
}

vec4 shadeCover(vec4 sheet, vec2 local, vec2 point, float gust) {
  return vec4(min(point.x, point.y) < 0.0 ? rgb(30, 33, 42) : SLATE * (1.0 - unit(seam(local, 0.03) * 2.0) * 0.85), 1.0);
}

vec3 shadeFloor(vec4 sheet, float life, vec2 local, vec2 point) {
  return mix(rgb(8, 9, 13), sheet.rgb, healedAt(life, 0.0)) + seam(local, 0.015) * 0.26;
}

vec4 shadeOpening(vec2 spot, float depth, float slope) {
  return vec4(mix(rgb(70, 110, 180), rgb(4, 14, 44), within(depth - 0.025)), 1.0) * within(depth);
}
