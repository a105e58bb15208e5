// A strip along one side of a turf: the wall and its overhang in front, or a fringe behind.
// `aCell.w` is the side: -y, -x, +y or +x.
#include ../lib/cell.glsl
#include ../lib/sunlight-on.glsl

varying vec2 vUv;
varying vec4 vTint;

void main() {
  float front = step(1.5, aCell.w);
  float upright = mod(aCell.w, 2.0);
  vec2 corner = mix(vec2(aCorner.x, front), vec2(front, aCorner.x), upright);
  vec2 point = max(aCell.xy + corner, -VERGE);
  // From above, only the near side shows a wall, and the fringes on the left and right lie flat.
  float sideways = upright * OVERHEAD;
  float walled = front * (1.0 - sideways);
  float drop = mix(mix(EDGE_FRINGE_TOP, EDGE_FRINGE_FOOT, aCorner.y), mix(EDGE_LIP_TOP, EDGE_LIP_FOOT, aCorner.y), walled);
  vec2 down = mix(vec2(0.0, 1.0), vec2(1.0 - 2.0 * front, 0.0), sideways);
  // The sheet is four cells long, and each row of the field starts at one of them.
  float along = mix(point.x, point.y, upright) + floor(4.0 * hash(vec2(mix(point.y, point.x, upright), aCell.w)).x);
  vUv = vec2(along * 0.25, (drop + mix(0.33, 0.09, walled)) / 0.4);
  vUv.x -= swayAt(point, aCell.xy) * 0.007 * (1.0 - aCorner.y) * PLIANCY;
  vec3 facing = mix(vec3(1.0), vec3(0.72, 0.72, 0.8), upright * walled * aCorner.y);
  // It is lit as its turf is, and less so towards the foot of a wall.
  vec3 sun = sunlightOn(COLOR_CLOSED, 1.0 - 0.4 * walled * aCorner.y);
  vTint = vec4(cellLight(corner) * turfTint(aCell.xy, point) * facing * sun, 1.0);
  // In a victory's wave it shrinks with its turf.
  float left = min(aCell.x, aCell.y) < 0.0 ? 1.0 : unsunk(aCell.xy + 0.5);
  gl_Position = fromPicture(onGround(point + (corner - 0.5) * (left - 1.0)) + (down * drop - vec2(0.0, LIFT)) * left);
}
