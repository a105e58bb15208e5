// A cubic Bezier curve through the picture, an axis at a time.
attribute vec4 aPathX;
attribute vec4 aPathY;
// How far along it was when WILDLIFE_TIME was 0, the seconds that the whole curve takes, its age then, and which part
// this is: a shadow, wings, a ball, or one of a whirl's two columns.
attribute vec4 aTiming;
// The sprite's width and height, the height of its origin in it, and whether it is light.
attribute vec4 aShape;
attribute vec4 aRegion;
varying vec2 vUv;
varying vec4 vTint;

vec2 onPath(float gone) {
  float left = 1.0 - gone;
  vec4 weights = vec4(left * left * left, 3.0 * gone * left * left, 3.0 * gone * gone * left, gone * gone * gone);
  return vec2(dot(aPathX, weights), dot(aPathY, weights));
}

void main() {
  float progress = aTiming.x + WILDLIFE_TIME / aTiming.y;
  float age = aTiming.z + WILDLIFE_TIME;
  float part = aTiming.w;
  float size = max(1.0, sqrt(70.0 / TILE));
  vec2 place = onPath(progress);
  vec2 scale = vec2(1.0);
  float turn = 0.0;
  vec4 tint = vec4(1.0);
  if (is(part, PART_SHADOW)) {
    place.x += 0.08;
    scale = vec2(0.7, 0.35);
    tint = vec4(0.0, 0.0, 0.0, 0.3);
  } else if (is(part, PART_WINGS)) {
    vec2 ahead = onPath(progress + 0.01) - place;
    turn = atan(ahead.x, 0.000001 - ahead.y);
    scale.x = 0.3 + 0.7 * abs(sin(age * 9.0));
    place.y -= (0.55 + 0.06 * sin(age * 5.0)) * size;
  } else if (is(part, PART_BALL)) {
    turn = place.x * 5.0;
    place.y -= (0.14 + 0.2 * abs(sin(age * 3.1))) * size;
  } else {
    // The two turn a quarter apart, so that the column seems to spin.
    scale = is(part, PART_COLUMN) ? vec2(sin(age * 7.0), 1.0) : vec2(cos(age * 7.0), 0.93);
    turn = 0.12 * sin(age * 1.3);
    tint.a = 0.8;
  }
  vUv = aRegion.xy + aCorner * aRegion.zw;
  vTint = looseTint(tint, aShape.w);
  gl_Position = fromPicture(place + turned((aCorner - vec2(0.5, aShape.z)) * aShape.xy * scale * size, turn));
}
