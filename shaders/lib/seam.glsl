// The distance to the cell's nearest side, in cells.
float toSeam(vec2 local) {
  vec2 room = min(local, 1.0 - local);
  return min(room.x, room.y);
}

// 1 on a seam and 0 away from it. However small the tiles are, it stays about a pixel wide.
float seam(vec2 local, float width) {
  return unit(1.0 - toSeam(local) / (width + 2.2 / (TILE * RATIO)));
}
