// From -1 to 1: patches a few cells wide, which keep wide ground from looking even.
float patchesAt(vec2 point) {
  return sin(point.x * 0.93 + SEED * 40.0 + sin(point.y * 0.71)) * sin(point.y * 0.83 + 2.0);
}

// The tint of a cell's turf: a checker, broad patches, and a darker verge.
vec3 turfTint(vec2 cell, vec2 point) {
  float checker = min(cell.x, cell.y) < 0.0 ? -0.8 : 0.72 * mod(cell.x + cell.y, 2.0) - 0.4;
  return 1.0 + (checker + patchesAt(point) * 0.2) * (1.0 - SHADE) + checker * 0.02;
}
