// Column, row, and whether the player can see it.
attribute vec4 aCell;
attribute vec4 aLamps;
// Where turf stands: at -x, +x, -y and +y, and across the four corners.
attribute vec4 aSides;
attribute vec4 aCorners;
varying vec4 vPlace;
varying vec2 vPoint;
varying vec3 vLight;
varying vec4 vSides;
varying vec4 vCorners;

void main() {
  vPoint = aCell.xy + aCorner;
  vPlace = vec4(onSheet(toPicture(vPoint)) + SEED, aCorner);
  vLight = lightAt(vPoint, aCell.z, atCorner(aLamps, aCorner)) * (0.985 + 0.03 * mod(aCell.x + aCell.y, 2.0));
  vLight += ringAt(vPoint) * 0.3 + 0.02;
  // The sun is on the left, so shadows are deepest on that side.
  vSides = aSides * vec4(1.0, 0.4, 0.7, 0.55);
  vCorners = aCorners * vec4(0.7, 0.4, 0.55, 0.4);
  gl_Position = fromPicture(onGround(vPoint));
}
