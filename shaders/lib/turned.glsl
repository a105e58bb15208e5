// A point turned about the origin, clockwise on the screen.
vec2 turned(vec2 point, float angle) {
  return point * cos(angle) + vec2(-point.y, point.x) * sin(angle);
}
