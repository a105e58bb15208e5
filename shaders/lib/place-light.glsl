// How brightly a won island's lamps burn. They are also lit while the sky is dimmed for the fireworks.
float lampsAt(vec2 point) {
  return max(max(LAMPS, 0.7 * DUSK), PLACE_LAMPS) * ease(0.7, 1.3, waveAge(point));
}

// What the hour multiplies a middling colour by. Worked out for each vertex, it spares every pixel `sunlit`.
vec3 sunOn(float sun) {
  vec3 middling = vec3(0.7, 0.7, 0.55);
  return sunlit(middling, sun) / middling;
}
