// Tides of colour cross the glass a whole pane at a time. The verge is dark.
vec3 tintOf(vec2 cell) {
  vec4 tides = waves(cell.x * vec4(0.071, -0.043, 0.37, 0.0) + cell.y * vec4(0.037, 0.089, 0.61, 0.0) + cycle(0.02) * MOTION * vec4(-2.0, 3.0, 5.0, 0.0));
  return (1.0 + (tides.x + tides.y) * vec3(0.115, -0.083, -0.013) + 0.035 * tides.z) * (min(cell.x, cell.y) < 0.0 ? 0.4 : 1.0);
}
