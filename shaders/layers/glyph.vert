// A point of the field, the height over it, and how many characters to the right this one is.
attribute vec4 aPlace;
// Its slot on the sheet, its size, when its cell changed, and its glow.
attribute vec4 aGlyph;
attribute vec4 aInk;
attribute vec4 aRim;
varying vec2 vUv;
varying vec3 vInk;
varying vec3 vRim;
varying vec2 vStyle;

void main() {
  // In the sheet's pixels, of which a figure with its outline is 88 tall.
  vec2 offset = (aCorner - 0.5) * (vec2(78.0, 94.0) + 18.0 * aGlyph.w);
  // It is whole from the first frame, and only swells a little as the turf leaves it.
  float grown = 1.0 + 0.22 * MOTION * sin(3.1416 * unit((AGE - aGlyph.z) / 0.28));
  float scale = 0.37 / 88.0 * aGlyph.y * MARK_SCALE * grown;
  vUv = (vec2(mod(aGlyph.x, 8.0), floor(aGlyph.x / 8.0)) + 0.5 + offset / 128.0) / vec2(8.0, 2.0);
  vInk = aInk.rgb * (1.06 - 0.12 * aCorner.y);
  vRim = aRim.rgb;
  vStyle = vec2(scale * TILE * RATIO, aGlyph.w);
  gl_Position = fromPicture(onGround(aPlace.xy) - vec2(0.0, aPlace.z) + (offset + vec2(aPlace.w * 62.0, 0.0)) * scale);
}
