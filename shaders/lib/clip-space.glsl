// `gl_Position` for a point in CSS pixels.
vec4 fromScreen(vec2 pixel) {
  return vec4((pixel / SCREEN * 2.0 - 1.0) * vec2(1.0, FLIP), 0.0, 1.0);
}

// `gl_Position` for a point of the picture.
vec4 fromPicture(vec2 point) {
  return fromScreen(ORIGIN + point * TILE);
}
