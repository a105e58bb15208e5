// Draws a sprite on the won island's map, which looks straight down and spans the field.
// A point of the field, and whether the sprite is a shadow of something upright.
attribute vec4 aPlace;
// The quad's left, top, width and height about that.
attribute vec4 aShape;
attribute vec4 aRegion;
// How much it adds to each of the map's channels.
attribute vec4 aChannels;
varying vec2 vUv;
varying vec4 vChannels;

void main() {
  vec2 offset = aShape.xy + aCorner * aShape.zw;
  vec2 across = vec2(SHADOW_WAY.y, -SHADOW_WAY.x);
  across *= sign(toPicture(across).y + 0.001);
  vec2 shadow = (SHADOW_WAY * -offset.y * (0.25 + 0.72 * SHADOW_LENGTH) + across * offset.x * 0.9) * mix(1.414, 1.0, OVERHEAD);
  vUv = aRegion.xy + aCorner * aRegion.zw;
  vChannels = aChannels * (1.0 - 0.6 * NIGHT * aPlace.z);
  gl_Position = vec4((aPlace.xy + mix(offset, shadow, aPlace.z)) / FIELD * 2.0 - 1.0, 0.0, 1.0);
}
