// From 0 to 1: whether healed ground covers a pixel of the floor. `life` is a half on the border between healed
// and working cells, and `lead`, within 0.42 of 0, lets some pixels heal sooner and others later.
float healedAt(float life, float lead) {
  return unit(life * 12.0 + unit(lead * 1.19 + 0.5) * 10.08 - 10.54);
}
