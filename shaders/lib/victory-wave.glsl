// The seconds since a victory's wave passed a point of the field. It is never over 0 until there is one.
float waveAge(vec2 point) {
  return WAVE.z - distance(point, WAVE.xy) * WAVE.w;
}

// How much is left of the game's turf, flags and digits at a point, from 1 to 0 as the wave passes.
float unsunk(vec2 point) {
  return ease(0.32, 0.0, waveAge(point));
}
