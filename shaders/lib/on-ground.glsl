// A point of the field in the picture. New ground slides out of the old block, and rises to its level.
vec2 onBlock(vec2 point) {
  vec2 beyond = max(point - GROWTH.xy, 0.0);
  float sunk = unit(beyond.x + beyond.y) * 1.6 * GROWTH.z * (1.0 - GROWTH.z);
  return toPicture(point - beyond * GROWTH.z * GROWTH.z) + vec2(0.0, sunk);
}

// The same, heaved by the ring. The rim stays put, on the block.
vec2 onGround(vec2 point) {
  vec2 room = min(point, FIELD - point);
  return onBlock(point) - vec2(0.0, 0.16 * MOTION * ringAt(point) * unit(min(room.x, room.y)));
}
