// What the hour's light multiplies ground of about this colour by. It spares each pixel a call of `sunlit`.
vec3 sunlightOn(vec3 color, float sun) {
  vec3 typical = max(color, 0.2);
  return sunlit(typical, sun) / typical;
}

// The same for a middling colour.
vec3 sunOn(float sun) {
  return sunlightOn(vec3(0.7, 0.7, 0.55), sun);
}

// The same at an offset from a sprite's foot. Sprites are painted under a high sun on the left, and a low one
// leaves their far side and their foot in shade.
vec3 sunOnSprite(vec2 offset) {
  return sunOn(unit(1.0 - unit(SHADOW_LENGTH - 0.7) * (0.34 + 0.2 * offset.y - 0.55 * SUN_SIDE * offset.x)));
}
