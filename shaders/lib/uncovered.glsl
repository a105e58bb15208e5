// Where the field's left and right edge cross a row of the screen, in CSS pixels, with a little to spare.
// The left one is the greater in a row that misses the field.
vec2 fieldAcross(float row) {
  vec2 high = (GROWTH.z > 0.0 ? GROWTH.xy : FIELD) - 0.1;
  float down = (row - ORIGIN.y) / TILE;
  float middle = 0.5 * down / max(AXES.y, 0.001);
  vec2 diamond = vec2(max(-0.5 - middle, middle - high.y), min(high.x - middle, middle + 0.5));
  vec2 square = down > -0.5 && down < high.y ? vec2(0.1, high.x) : vec2(1.0, 0.0);
  return ORIGIN.x + TILE * (OVERHEAD > 0.5 ? square : diamond);
}

// The x of this vertex of a strip across the screen, between two rows, that leaves out what the field or a panel hides.
// Each strip is drawn twice: with a `side` of 0 for its left part, and 1 for its right.
float uncoveredX(float top, float bottom, float side) {
  vec2 above = fieldAcross(top);
  vec2 below = fieldAcross(bottom);
  bool isUnderPanel = top > HIDDEN.y && bottom < HIDDEN.w && HIDDEN.z - HIDDEN.x > min(above.y, SCREEN.x) - max(above.x, 0.0);
  if (isUnderPanel) above = below = HIDDEN.xz;
  if (above.x > above.y || below.x > below.y) return SCREEN.x * max(aCorner.x, side);
  // The field is convex, so it holds the straight line between two points of its edge.
  vec2 edges = mix(above, below, aCorner.y);
  vec2 outer = vec2(min(0.0, min(above.x, below.x)), max(SCREEN.x, max(above.y, below.y)));
  return side < 0.5 ? mix(outer.x, edges.x, aCorner.x) : mix(edges.y, outer.y, aCorner.x);
}
