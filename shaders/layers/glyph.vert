// A point of the field, the height over it, and how many characters to the right this one is.
attribute vec4 aPlace;
// Its slot on the sheet, its size, when its cell changed, and its glow.
attribute vec4 aGlyph;
// Its ink, and whether it is to be quiet.
attribute vec4 aInk;
// Its outline, and when it began to go quiet or to come back.
attribute vec4 aRim;
// Its ink when it is quiet, and its outline's opacity then.
attribute vec4 aQuiet;
varying vec2 vUv;
varying vec3 vInk;
varying vec4 vRim;
// Screen pixels in the whole range of the sheet's distances; the glow; and how much ink and outline cover at its far end.
varying vec4 vStyle;

// From 0 for a bold digit to 1. The one that is pointed at is always bold.
float quietness() {
  float age = AGE - aRim.a;
  float quiet = mix(1.0 - unit(age / SECONDS_WITHER), ease(0.3, 0.8, age / SECONDS_HEAL), aInk.a);
  return is(POINTED_CELL, floor(aPlace.y) * FIELD.x + floor(aPlace.x)) ? 0.0 : quiet;
}

void main() {
  float quiet = quietness();
  // In the sheet's pixels, of which a digit with its outline is 88 tall.
  vec2 offset = (aCorner - 0.5) * (vec2(78.0, 94.0) + 18.0 * aGlyph.w * (1.0 - quiet) - 10.0 * quiet);
  // It is whole from the first frame, and only swells a little as the turf leaves it.
  float grown = 1.0 + 0.22 * MOTION * sin(3.1416 * unit((AGE - aGlyph.z) / 0.28));
  float scale = 0.37 / 88.0 * aGlyph.y * MARK_SCALE * grown * (1.0 - 0.24 * quiet);
  vUv = (vec2(mod(aGlyph.x, 8.0), floor(aGlyph.x / 8.0)) + 0.5 + offset / 128.0) / vec2(8.0, 2.0);
  vInk = mix(aInk.rgb * (1.06 - 0.12 * aCorner.y), aQuiet.rgb, quiet);
  // A quiet digit keeps a faint outline against shadows, and more of one at night.
  vRim = vec4(aRim.rgb, 1.0) * mix(1.0, max(aQuiet.a, 0.75 * NIGHT), quiet);
  float pixels = scale * TILE * RATIO;
  vec2 reach = mix(vec2(8.2, 14.0), vec2(7.5, 11.5), quiet);
  vStyle = vec4(32.0 * pixels, aGlyph.w * (1.0 - quiet), (reach - 32.0) * pixels + 0.5);
  offset = (offset - vec2(0.0, 44.0)) * vec2(sqrt(unsunk(aPlace.xy)), unsunk(aPlace.xy)) + vec2(0.0, 44.0);
  gl_Position = fromPicture(onGround(aPlace.xy) - vec2(0.0, aPlace.z) + (offset + vec2(aPlace.w * 62.0, 0.0)) * scale);
}
