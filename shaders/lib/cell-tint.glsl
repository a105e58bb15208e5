// The one of a cell's four corner values that belongs to a corner.
float atCorner(vec4 values, vec2 corner) {
  return mix(mix(values.x, values.y, corner.x), mix(values.z, values.w, corner.x), corner.y);
}

// The tint of a cell's turf: a checker, broad patches, and a darker verge.
vec3 turfTint(vec2 cell, vec2 point) {
  float checker = min(cell.x, cell.y) < 0.0 ? -0.8 : 0.72 * mod(cell.x + cell.y, 2.0) - 0.4;
  float patches = sin(point.x * 0.93 + SEED * 40.0 + sin(point.y * 0.71)) * sin(point.y * 0.83 + 2.0);
  return 1.0 + (checker + patches * 0.14) * (1.0 - SHADE) + checker * 0.02;
}
