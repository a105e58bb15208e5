const vec3 PINK = vec3(1.0, 0.24, 0.74);
const vec3 CYAN = vec3(0.2, 0.92, 1.0);

vec2 bent(vec2 uv, vec2 point, float beat) {
  return uv;
}

// A grid that glides towards the viewer.
vec3 land(vec3 color, vec2 point, float beat) {
  float below = max(1.0, point.y - 410.0);
  vec2 away = abs(fract(vec2(point.x * 2.6, 1500.0) / below + vec2(0.5, beat)) - 0.5);
  vec2 lines = max(1.0 - away * below * vec2(0.2, below / 2400.0), 0.0);
  float grid = max(lines.x, lines.y) * unit(below / 60.0 - 0.6);
  return color + mix(PINK, CYAN, unit(below / 420.0)) * grid * 0.7;
}
