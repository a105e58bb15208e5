// Its point of the picture, width and height.
attribute vec4 aPlace;
// Its turn, the height of its origin in it, and whether it is light, which adds and is never darkened.
attribute vec4 aPose;
attribute vec4 aRegion;
attribute vec4 aTint;
varying vec2 vUv;
varying vec4 vTint;

void main() {
  vec3 light = mix(vec3(1.0), vec3(0.42, 0.45, 0.58), NIGHT * (1.0 - aPose.z));
  vUv = aRegion.xy + aCorner * aRegion.zw;
  vTint = vec4(aTint.rgb * light, 1.0 - 0.35 * aPose.z) * aTint.a;
  gl_Position = fromPicture(aPlace.xy + turned((aCorner - vec2(0.5, aPose.y)) * aPlace.zw, aPose.x));
}
