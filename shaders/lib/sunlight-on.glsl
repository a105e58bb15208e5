// What the hour's light multiplies ground of about this colour by. It spares each pixel a call of `sunlit`.
vec3 sunlightOn(vec3 color, float sun) {
  vec3 typical = max(color, 0.2);
  return sunlit(typical, sun) / typical;
}
