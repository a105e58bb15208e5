// From 0 to 1: whether healed ground covers a pixel of the floor. `life` is a half on the border between healed
// and working cells, and `lead`, within a half of 0, lets some pixels heal sooner and others later.
float healedAt(float life, float lead) {
  return unit((life - 0.5 + clamp(lead, -0.42, 0.42)) * 12.0 + 0.5);
}
