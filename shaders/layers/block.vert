#include ../lib/send-sunlight.glsl

// One cell's length of the block's side, between two points of the field.
attribute vec4 aSpan;
// Whether it is the right face, the block's depth, and where the face starts and ends.
attribute vec4 aFace;
varying vec2 vUv;

void main() {
  vec2 point = mix(aSpan.xy, aSpan.zw, aCorner.x);
  float along = mix(point.x, point.y, aFace.x);
  float toCorner = aFace.w - along;
  // The block hangs deepest under its middle, as if torn out of the ground.
  float share = (along - aFace.z) / (aFace.w - aFace.z + 0.001);
  float belly = mix(share, 1.0 - abs(share * 2.0 - 1.0), OVERHEAD);
  float depth = aFace.y * mix(0.68 + 0.42 * sqrt(belly), 0.4 + 0.45 * sqrt(belly), OVERHEAD);
  float stride = length(AXES.xy) / (aFace.y * 2.0 + 0.001);
  vUv = vec2(toCorner * stride * (aFace.x * 2.0 - 1.0) + SEED, aCorner.y * 0.996);
  // The face that is towards the sun is the lighter.
  float sunward = unit(0.5 + (aFace.x * 2.0 - 1.0) * SUN_SIDE * (1.0 - OVERHEAD) + 0.4 * OVERHEAD);
  vec3 facing = mix(vec3(0.66, 0.66, 0.8), vec3(1.06, 1.02, 0.96), sunward) * (1.0 - 0.18 * LAMPS * LAMPS * (1.0 - NIGHT));
  sendSunlight(vec4(lightAt(point, 0.6, 0.0) * (1.0 + 0.5 * NIGHT * (1.0 - DUSK)) * facing, 1.0), 1.0);
  gl_Position = fromPicture(onBlock(point) + vec2(0.0, (aCorner.y - 0.014) * depth));
}
