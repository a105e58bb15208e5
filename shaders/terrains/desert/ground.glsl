// Desert: rippled sand over dark, cracked clay, and air that shimmers.

vec3 bakeCover(vec2 uv) {
  float wave = uv.y * 27.0 + uv.x * 9.0 + 2.6 * noise(uv, vec2(7.0, 5.0)) + 0.7 * noise(uv, vec2(22.0, 14.0));
  float ridge = fract(wave);
  float light = smoothstep(0.0, 0.68, ridge) - smoothstep(0.68, 0.8, ridge) * 1.35 + smoothstep(0.8, 1.0, ridge) * 0.35;
  light *= 0.3 + 0.5 * noise(uv, vec2(9.0, 8.0));
  vec3 color = ramp(rgb(226, 156, 88), rgb(247, 194, 120), rgb(255, 222, 160), 0.42 + 0.7 * light);
  return withStones(color * (0.975 + 0.05 * noise(uv, vec2(420.0, 230.0))), uv, vec2(60.0, 46.0), 0.02, rgb(196, 142, 96));
}

vec3 bakeFloor(vec2 uv) {
  vec4 plate = pebbles(uv + 0.012 * fractal(uv, vec2(20.0, 20.0)), vec2(21.0, 21.0));
  vec3 color = ramp(rgb(122, 60, 40), rgb(142, 76, 48), rgb(158, 92, 58), 0.65 * fractal(uv, vec2(6.0, 6.0)) + 0.35 * plate.w);
  color *= 1.0 - 0.08 * (plate.x + plate.y) * ease(0.3, 0.05, plate.z) + 0.025 * relief(uv, vec2(140.0, 120.0));
  return color * (1.0 - 0.26 * ease(0.075, 0.015, plate.z));
}

vec4 bakeStrata(vec2 uv) {
  vec4 color = earth(uv, rgb(170, 92, 56), rgb(238, 176, 116), rgb(200, 104, 62), rgb(198, 122, 84), 0.04);
  float band = sin(uv.y * 64.0 + 7.0 * noise(uv, vec2(4.0, 3.0)));
  return vec4(color.rgb * (1.0 + smoothstep(0.2, 0.6, band) * vec3(0.08, 0.16, 0.22)), color.a);
}

vec4 bakeLip(vec2 spot) {
  vec4 color = wall(spot, rgb(196, 132, 70), rgb(214, 152, 86));
  return over(color, mix(rgb(250, 212, 140), rgb(222, 164, 92), unit(spot.y * 30.0)), overhang(spot, 0.04, 18.0));
}

vec4 bakeFringe(vec2 spot) {
  return over(vec4(0.0), rgb(252, 218, 150), heap(spot, 0.02, 16.0));
}

// Heat haze: how far the air bends the view of a row.
float shimmer(float row) {
  float wave = abs(fract(row + cycle(0.7)) - 0.5) * 2.0;
  return (wave * wave * (3.0 - 2.0 * wave) - 0.5) * MOTION;
}

vec3 shadeCover(vec2 uv, vec2 local, vec2 point, float sway, float gust) {
  float haze = shimmer((point.x + point.y) * 1.7) * (0.3 + gust);
  vec3 sand = texture2D(uMap, uv + haze * vec2(0.004, 0.003)).rgb + gust * 0.035;
  return sand * (1.0 + bevel(local) * vec3(0.08, 0.11, 0.14) - seam(local, 0.035) * vec3(0.22, 0.32, 0.4));
}

vec3 shadeFloor(vec2 uv, vec2 local, vec2 point) {
  return texture2D(uMap, uv).rgb + seam(local, 0.016) * vec3(0.2, 0.17, 0.1);
}

vec4 shadeMine(vec4 color, float down, float chance) {
  return color;
}
