// Autumn: rusty grass and leaf litter over raked, chalky soil, under a low sun.

vec3 bakeCover(vec2 uv) {
  return mix(rgb(130, 46, 16), rgb(168, 70, 18), fractal(uv, vec2(14.0, 12.0)));
}

vec3 bakeFloor(vec2 uv) {
  vec3 color = ramp(rgb(244, 220, 186), rgb(251, 233, 204), rgb(255, 242, 218), fractal(uv, vec2(8.0, 8.0)));
  float furrow = sin(TURN * 20.0 * (uv.x + uv.y) + 3.5 * noise(uv, vec2(12.0, 12.0)));
  color *= 1.0 + 0.022 * furrow + 0.02 * relief(uv, vec2(140.0, 120.0));
  return withStones(color, uv, vec2(70.0, 56.0), 0.06, rgb(206, 186, 160));
}

vec4 bakeStrata(vec2 uv) {
  return earth(uv, rgb(74, 48, 40), rgb(132, 92, 70), rgb(196, 166, 126), rgb(124, 104, 112), 0.2);
}

vec4 bakeLip(vec2 spot) {
  return over(wall(spot, rgb(52, 32, 28), rgb(112, 76, 56)), rgb(130, 64, 20), overhang(spot, 0.026, 90.0));
}

vec4 bakeFringe(vec2 spot) {
  return over(vec4(0.0), rgb(150, 80, 24), heap(spot, 0.012, 90.0));
}

vec3 shadeCover(vec2 uv, vec2 local, vec2 point, float sway, float gust) {
  return grass(uv, local, sway, gust, vec3(0.4, 0.34, 0.12));
}

vec3 shadeFloor(vec2 uv, vec2 local, vec2 point) {
  return texture2D(uMap, uv).rgb * (1.0 - seam(local, 0.014) * vec3(0.19, 0.24, 0.27));
}

vec4 shadeMine(vec4 color, float down, float chance) {
  return color;
}
