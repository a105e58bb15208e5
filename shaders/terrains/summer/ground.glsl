// Summer: a meadow over pale loam, under a high sun.

vec3 bakeCover(vec2 uv) {
  return mix(rgb(32, 90, 26), rgb(54, 114, 28), fractal(uv, vec2(14.0, 12.0)));
}

vec3 bakeFloor(vec2 uv) {
  vec3 color = ramp(rgb(246, 216, 168), rgb(252, 230, 188), rgb(255, 240, 204), fractal(uv, vec2(9.0, 9.0)));
  color *= 1.0 + 0.022 * relief(uv, vec2(44.0, 44.0)) + 0.018 * relief(uv, vec2(150.0, 130.0));
  color = withStones(color, uv, vec2(90.0, 74.0), 0.06, rgb(226, 196, 150));
  return withStones(color, uv, vec2(34.0, 28.0), 0.05, rgb(224, 208, 184));
}

vec4 bakeStrata(vec2 uv) {
  return earth(uv, rgb(104, 66, 42), rgb(178, 118, 68), rgb(140, 88, 56), rgb(122, 112, 116), 0.3);
}

vec4 bakeLip(vec2 spot) {
  return over(wall(spot, rgb(70, 44, 28), rgb(140, 94, 56)), rgb(40, 96, 34), overhang(spot, 0.026, 90.0));
}

vec4 bakeFringe(vec2 spot) {
  return over(vec4(0.0), rgb(52, 112, 36), heap(spot, 0.012, 90.0));
}

vec3 shadeCover(vec2 uv, vec2 local, vec2 point, float sway, float gust) {
  return grass(uv, local, sway, gust, vec3(0.36, 0.24, 0.1));
}

vec3 shadeFloor(vec2 uv, vec2 local, vec2 point) {
  return texture2D(uMap, uv).rgb * (1.0 - seam(local, 0.012) * vec3(0.13, 0.18, 0.25));
}

vec4 shadeMine(vec4 color, float down, float chance) {
  return color;
}
