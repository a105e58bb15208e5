// Column, row, and whether the player can see it.
attribute vec4 aCell;
attribute vec4 aLamps;
// What it is doing (a MOTION_ constant), and when that began.
attribute vec4 aMotion;
varying vec4 vPlace;
varying vec4 vField;
varying vec4 vLight;

void main() {
  vec2 point = max(aCell.xy + aCorner, -VERGE);
  float age = AGE - aMotion.y;
  float size = 1.0;
  float height = LIFT;
  float shade = 1.0;
  if (is(aMotion.x, MOTION_PRESSED)) {
    height = LIFT * 0.2;
    shade = 0.78;
  } else if (is(aMotion.x, MOTION_RISING)) {
    float left = 1.0 - unit(age / 0.55);
    size = 1.0 - left * left * left;
    height = LIFT * size + 0.2 * sin(left * 3.1416) * MOTION;
  } else if (is(aMotion.x, MOTION_LEAVING)) {
    float gone = unit(age / 0.2);
    size = 1.0 - gone * gone;
    height = LIFT + 0.16 * sqrt(gone) * MOTION;
    shade = 1.0 + 0.3 * gone;
  }
  bool verge = min(aCell.x, aCell.y) < 0.0;
  vPlace = vec4(onSheet(toPicture(point)) + (verge ? vec2(0.0) : hash(aCell.xy + SEED * 50.0)), verge ? vec2(0.5) : aCorner);
  vField = vec4(point, swayAt(point, aCell.xy), gustAt(point) + 2.0 * ringAt(point));
  vec3 light = lightAt(point, aCell.z, atCorner(aLamps, aCorner));
  vLight = vec4(light * turfTint(aCell.xy, point) * shade, NIGHT * unit(0.85 - light.r));
  gl_Position = fromPicture(onGround(point + (aCorner - 0.5) * (size - 1.0)) - vec2(0.0, height));
}
