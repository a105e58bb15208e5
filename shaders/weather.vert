// Where it starts, how near it is, and its own chance.
attribute vec4 aSeed;
// Its fall, drift, spin and size.
attribute vec4 aFlight;
// Its height over its width, and whether it glows.
attribute vec4 aLook;
attribute vec4 aRegion;
varying vec2 vUv;
varying vec4 vTint;

void main() {
  float near = 0.4 + 0.6 * aSeed.z;
  float own = aSeed.w * TURN;
  vec2 room = SCREEN + 120.0;
  vec2 pace = vec2(aFlight.y * (0.4 + WIND.z) * room.y / room.x, aFlight.x) * near;
  // It moves with the camera, nearer things more.
  vec2 share = fract(aSeed.xy + vec2(cycle(pace.x), cycle(pace.y)) + ORIGIN * near / room);
  vec2 pixel = share * room - 60.0 + near * vec2(26.0 * sin(phase(0.13 + 0.2 * aSeed.w) + own), 12.0 * sin(phase(0.21) + own * 3.0));
  float spin = phase(aFlight.z * (0.5 + aSeed.w)) + own;
  float spins = step(0.001, aFlight.z);
  vec2 offset = (aCorner - 0.5) * vec2(1.0, aLook.x) * aFlight.w * near * clamp(SCREEN.x / 900.0, 0.75, 1.2);
  offset.y *= mix(1.0, 0.25 + 0.75 * abs(sin(spin * 2.0)), spins);
  float shine = mix(1.0, 0.55 + 0.45 * sin(phase(0.2 + 0.3 * aSeed.w) + own), aLook.y);
  vUv = aRegion.xy + aCorner * aRegion.zw;
  vTint = vec4(mix(distantLight() * (1.0 + NIGHT), vec3(1.0), aLook.y), 1.0 - 0.7 * aLook.y) * shine;
  gl_Position = fromScreen(pixel + turned(offset, spin * spins));
}
