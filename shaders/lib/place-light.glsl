// How brightly a won island's lamps burn. They are also lit while the sky is dimmed for the fireworks.
float lampsAt(vec2 point) {
  return max(max(LAMPS, 0.7 * DUSK), PLACE_LAMPS) * ease(0.7, 1.3, waveAge(point));
}

// The light on a won island. With nothing left to read, its dusk can be darker than a game's.
vec3 placeLight(vec2 point) {
  float late = LAMPS * LAMPS * LAMPS * (1.0 - 0.5 * NIGHT) * (1.0 - PLACE_LAMPS) * ease(0.0, 1.5, waveAge(point));
  return lightAt(point, 1.0, 0.0) * (1.0 - late * vec3(0.44, 0.4, 0.22));
}
