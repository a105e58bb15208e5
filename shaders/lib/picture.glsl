// A point of the field, in cells, as a point of the picture, in tile widths.
vec2 toPicture(vec2 point) {
  return point.x * AXES.xy + point.y * AXES.zw;
}

// Where a point of the picture is on the cover's and the floor's textures.
vec2 onSheet(vec2 point) {
  return point / mix(vec2(4.0, 8.0 * AXES.y), vec2(5.2, 3.6), OVERHEAD);
}
