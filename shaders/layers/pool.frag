#include ../lib/apply-sunlight.glsl

varying vec4 vPlace;
varying vec3 vBehind;
varying vec3 vBeside;
varying vec3 vAhead;

// The weights of three cells in a row, for a quadratic B-spline through them.
vec3 weightsAt(float share) {
  vec2 ends = 0.5 * vec2((1.0 - share) * (1.0 - share), share * share);
  return vec3(ends.x, 1.0 - ends.x - ends.y, ends.y);
}

void main() {
  // The spline gives all of an opening one smooth outline. Between zeros that touch at a corner it stays at
  // a half, just over the waterline, which makes a channel.
  vec2 local = vPlace.xy;
  vec3 across = weightsAt(local.x);
  vec3 down = weightsAt(local.y);
  vec3 row = vBehind * down.x + vBeside * down.y + vAhead * down.z;
  float level = dot(row, across);
  // How steeply the bed falls towards the player: the far bank shows its face.
  vec3 fall = vBehind * (local.y - 1.0) + vBeside * (1.0 - 2.0 * local.y) + vAhead * local.y;
  float slope = dot(fall, across) + dot(row, vec3(local.x - 1.0, 1.0 - 2.0 * local.x, local.x)) * (1.0 - OVERHEAD);
  // The shore keeps away from a digit.
  vec2 arch = 4.0 * local * (1.0 - local);
  float middle = arch.x * arch.y;
  level -= 0.16 * middle * middle * (1.0 - vBeside.y);
  gl_FragColor = applySunlight(shadeOpening(vPlace.zw, level - 0.43, slope));
}
