// What the cell's turf is doing (a MOTION_ constant), and when that began.
attribute vec4 aMotion;

// The turf's size, its height over the floor, and its brightness.
vec3 turfPose() {
  float age = AGE - aMotion.y;
  float kept = min(aCell.x, aCell.y) < 0.0 ? 1.0 : unsunk(aCell.xy + 0.5);
  if (kept < 1.0) return vec3(kept, LIFT * kept, 1.0);
  if (is(aMotion.x, MOTION_PRESSED)) return vec3(1.0, LIFT * 0.2, 0.78);
  if (is(aMotion.x, MOTION_SPROUTING)) return vec3(ease(0.0, 0.45, age), 0.0, 1.0);
  if (is(aMotion.x, MOTION_RISING)) {
    float left = 1.0 - unit(age / 0.55);
    float size = 1.0 - left * left * left;
    return vec3(size, LIFT * size + 0.2 * sin(left * 3.1416) * MOTION, 1.0);
  }
  float gone = is(aMotion.x, MOTION_LEAVING) ? unit(age / 0.2) : 0.0;
  return vec3(1.0 - gone * gone, LIFT + 0.16 * sqrt(gone) * MOTION, 1.0 + 0.3 * gone);
}
