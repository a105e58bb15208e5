// Heat haze: how far the air bends the view of a row.
float shimmer(float row) {
  float wave = abs(fract(row + cycle(0.7)) - 0.5) * 2.0;
  return (wave * wave * (3.0 - 2.0 * wave) - 0.5) * MOTION;
}

vec3 sky(vec2 point, vec2 sun) {
  vec3 color = ramp(rgb(24, 138, 190), rgb(126, 204, 212), rgb(255, 232, 184), point.y * 2.1);
  color = mix(color, rgb(255, 246, 206), glow(point, sun, 0.17) * (0.84 + 0.14 * shafts(point, sun)));
  return mix(color, vec3(1.0), unit(glow(point, sun, 0.05) * 3.0 - 0.6));
}

vec4 land(vec2 uv, vec2 point, float near) {
  float heat = unit(1.0 - abs(point.y - 0.47) * 7.0);
  return texture2D(uMap, uv + vec2(shimmer(point.y * 70.0 + point.x * 3.0) * heat * 0.0014, 0.0));
}
