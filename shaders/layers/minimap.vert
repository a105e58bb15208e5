// Where the field's far corner is on the screen, and the width of a tile there.
attribute vec4 aPlace;
varying vec2 vPoint;
varying vec2 vOnScreen;
varying vec2 vScale;

void main() {
  float cellsInPixel = mix(2.0, 1.0, OVERHEAD) / (aPlace.z + 0.0001);
  vPoint = mix(vec2(-9.0 * cellsInPixel), FIELD + 9.0 * cellsInPixel, aCorner);
  vOnScreen = ORIGIN + toPicture(vPoint) * TILE;
  vScale = vec2(1.0 / cellsInPixel, aPlace.z / TILE);
  gl_Position = fromScreen(aPlace.xy + toPicture(vPoint) * aPlace.z);
}
