// Its point of the picture, width and height.
attribute vec4 aPlace;
// Its turn, the height of its origin in it, and whether it is light, which adds and is never darkened.
attribute vec4 aPose;
attribute vec4 aRegion;
attribute vec4 aTint;
varying vec2 vUv;
varying vec4 vTint;

void main() {
  vUv = aRegion.xy + aCorner * aRegion.zw;
  vTint = looseTint(aTint, aPose.z);
  gl_Position = fromPicture(aPlace.xy + turned((aCorner - vec2(0.5, aPose.y)) * aPlace.zw, aPose.x));
}
