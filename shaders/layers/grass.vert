// The blades of one cell, from the back to the front. `aCorner` is a side of a blade's root (-1 or 1) or its
// tip (0), and the blade's number. `aCell.w` is their count, `aMotion.z` their height, and `aMotion.w`
// the number of their set.
#include ../lib/cell.glsl
#include ../lib/turf-pose.glsl

attribute vec4 aRoot;
// The tips have one colour in some patches, and another in others.
attribute vec4 aTip;
attribute vec4 aOtherTip;
varying vec3 vColor;
// The pixels to the blade's left and right edge, and the way up from its root.
varying vec3 vBlade;

// Where a blade stands in its cell: evenly spread, and a little short of the seams, so that they show.
vec2 rootOf(float share, float across) {
  float down = share < 0.5 ? sqrt(share * 0.5) : 1.0 - sqrt(0.5 - share * 0.5);
  vec2 inDiamond = down + vec2(across, -across) * min(down, 1.0 - down);
  vec2 inSquare = vec2(0.45 + across * 0.53, share);
  return mix(vec2(0.13), vec2(0.97), mix(inDiamond, inSquare, OVERHEAD));
}

void main() {
  float tip = 1.0 - abs(aCorner.x);
  float own = fract(aCell.x * 0.377 + aCell.y * 0.613 + aCell.x * aCell.y * 0.071 + aMotion.w * 0.29 + SEED);
  vec2 chance = hash(vec2(aCorner.y + 7.0, own * 200.0));
  float across = fract(aCorner.y * 0.618 + own) * 2.0 - 1.0;
  vec2 local = rootOf((aCorner.y + chance.x) / aCell.w, across);
  vec2 point = aCell.xy + local;
  vec3 pose = turfPose();

  float gust = gustAt(point);
  float lean = (chance.x - 0.65) * 0.6 + (local.x - local.y) * 0.3;
  lean += (gust * 0.8 + 0.12 * sin(phase(0.9) + chance.y * TURN) * (0.4 + gust)) * (0.4 + 0.6 * MOTION);
  vec2 bend = vec2(lean, 0.0) + 2.6 * ringAt(point) * normalize(toPicture(point - RING.xy) + 0.001);
  vec2 away = point - POINTER.xy;
  bend += POINTER.z * 8.0 * toPicture(away) * unit(1.0 - dot(away, away) * 0.6) / (0.6 + length(away));
  // It keeps its length as it bends.
  vec2 stem = normalize(bend + vec2(0.0, -1.0)) * aMotion.z * (0.62 + 0.3 * chance.y + 0.2 * min(local.x, local.y));
  stem *= pose.x * min(pose.z, 1.0) * MARK_SCALE;
  // Few blades are wider, so that they cover as much.
  float width = 0.23 * pow(aCell.w, -0.6) * (0.8 + 0.4 * chance.x) * (0.4 + 3.0 * aMotion.z) / (1.0 + 0.25 * aMotion.w) * pose.x * MARK_SCALE * (1.0 + 0.3 * OVERHEAD);
  float pixels = width * TILE * RATIO * 2.0;
  vBlade = vec3(vec2(max(aCorner.x, 0.0), max(-aCorner.x, 0.0)) * pixels, tip);

  vec3 light = cellLight(local);
  float pale = 0.5 + 0.4 * chance.y * chance.y + 0.4 * gust;
  vec3 tipColor = mix(aTip.rgb, aOtherTip.rgb, unit(0.15 + 0.9 * patchesAt(point * 0.7) + 0.6 * chance.x));
  vec3 color = mix(aRoot.rgb, tipColor, tip * pale + 0.12 * aCorner.x * SUN_SIDE + 0.3 * (chance.x - 0.4));
  color.b = mix(color.b, max(color.r, color.g), NIGHT * unit(0.85 - light.r));
  vColor = sunlit(color, 1.0) * light * (pose.y > 0.0 ? turfTint(aCell.xy, point) : vec3(1.0)) * pose.z;
  vec2 foot = onGround(point + (local - 0.5) * (pose.x - 1.0)) - vec2(0.0, pose.y);
  gl_Position = fromPicture(foot + stem * tip + vec2(aCorner.x * width, 0.0));
}
