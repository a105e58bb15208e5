// A leaf, flake or firefly. Its place is a function of the clock, so nothing is uploaded as it flies.
// `seed` is where it starts, how near it is, and its own chance, which is 1 more for what comes out at dusk;
// `flight` its fall, drift, spin and size.
vec2 weatherPixel(vec4 seed, vec4 flight, float aspect) {
  flight.w *= seed.w < 1.0 ? 1.0 : unit((LAMPS - 0.3) * 3.0 - seed.w + 1.0) * (0.5 + 0.5 * LAMPS);
  seed.w = fract(seed.w);
  float near = 0.4 + 0.6 * seed.z;
  float own = seed.w * TURN;
  vec2 room = SCREEN + 120.0;
  vec2 pace = vec2(flight.y * (0.4 + WIND.z) * room.y / room.x, flight.x) * near;
  // It moves with the camera, nearer things more.
  vec2 share = fract(seed.xy + vec2(cycle(pace.x), cycle(pace.y)) + ORIGIN * near / room);
  vec2 flutter = vec2(26.0 * sin(phase(0.13 + 0.2 * seed.w) + own), 12.0 * sin(phase(0.21) + own * 3.0));
  float spins = step(0.001, flight.z);
  float spin = spins * (phase(flight.z * (0.5 + seed.w)) + own);
  vec2 offset = (aCorner - 0.5) * vec2(1.0, aspect) * flight.w * clamp(SCREEN.x / 900.0, 0.75, 1.2);
  offset.y *= mix(1.0, 0.25 + 0.75 * abs(sin(spin * 2.0)), spins);
  return share * room - 60.0 + near * (flutter + turned(offset, spin));
}

vec4 weatherTint(float chance, float glows) {
  float shine = mix(1.0, 0.55 + 0.45 * sin(phase(0.2 + 0.3 * chance) + chance * TURN), glows);
  return vec4(mix((distantLight() + NIGHT * vec3(0.34, 0.32, 0.2)) * fullSun(), vec3(1.0), glows), 1.0 - 0.7 * glows) * shine;
}
