// Column, row, whether the player can see the cell, and a number of the layer's own.
attribute vec4 aCell;
// Lantern light at its four corners.
attribute vec4 aLamps;

// The one of a cell's four corner values that belongs to a corner.
float atCorner(vec4 values, vec2 corner) {
  return mix(mix(values.x, values.y, corner.x), mix(values.z, values.w, corner.x), corner.y);
}

// The light on a place in this cell, which is given from (0, 0) to (1, 1).
vec3 cellLight(vec2 local) {
  return lightAt(max(aCell.xy + local, -VERGE), aCell.z, atCorner(aLamps, local));
}
