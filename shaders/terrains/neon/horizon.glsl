const vec3 PINK = vec3(1.0, 0.24, 0.74);
const vec3 CYAN = vec3(0.2, 0.92, 1.0);

vec3 sky(vec2 point, vec2 sun) {
  vec3 color = ramp(rgb(6, 4, 26), rgb(44, 12, 84), rgb(196, 40, 140), point.y * point.y * 4.4);
  color += PINK * 0.42 * glow(point, sun, 0.17);
  // Whole regions of the screen take each branch alike, so a GPU really skips the other.
  if (point.y < 0.42) color += stars(point) * unit(1.0 - point.y * 2.4);
  if (abs(point.y - sun.y) > 0.135 || abs(point.x - sun.x) > 0.135) return color;
  float down = (point.y - sun.y) / 0.27 + 0.5;
  float gap = unit((abs(fract(down * 11.0 - cycle(0.15)) - 0.5) * 2.0 - (down - 0.3) * 0.9) * 9.0);
  return mix(color, mix(rgb(255, 240, 96), rgb(255, 48, 150), down), disc(point, sun, 0.135) * max(gap, step(down, 0.3)));
}

vec4 land(vec2 uv, vec2 point, float near) {
  vec4 color = texture2D(uMap, uv);
  float below = point.y - 0.475;
  if (near > 0.5 && below > 0.0) {
    vec2 away = abs(fract(vec2(point.x * 2.4, 1.1) / (below + 0.04) + vec2(0.5, cycle(0.25) * MOTION)) - 0.5);
    vec2 lines = max(1.0 - away * vec2(190.0, 420.0 * (below + 0.04)) * (below + 0.04), 0.0);
    color.rgb += mix(PINK, CYAN * 0.75, unit(below * 2.0)) * max(lines.x, lines.y) * unit(below * 12.0) * 0.75 * color.a;
  }
  // The city makes its own light, and night takes little from it.
  return color * (1.0 + NIGHT * vec4(2.8, 2.0, 0.5, 0.0));
}
