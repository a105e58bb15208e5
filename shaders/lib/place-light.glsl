#include sunlight-on.glsl

// How brightly a won island's lamps burn. They are also lit while the sky is dimmed for the fireworks.
float lampsAt(vec2 point) {
  return max(max(LAMPS, 0.7 * DUSK), PLACE_LAMPS) * ease(0.7, 1.3, waveAge(point));
}
