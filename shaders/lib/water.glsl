// A pond with its bank, premultiplied. `spot` is a point on the water, `depth` is 0 at the waterline and about
// a half in the middle, and `slope` is positive on the far side. `shine` is the strength of foam and ripples.
vec4 pond(vec2 spot, float depth, float slope, vec3 bank, vec3 shallow, vec3 deep, float shine) {
  float time = 4.0 * vBeat;
  vec4 swell = waves(spot.x * vec4(0.83, -0.57, 1.1, 0.23) + spot.y * vec4(0.41, 1.07, -1.3, 0.62) + time * vec4(0.0, 0.0, 3.0, -2.0));
  vec4 ripple = waves(spot.x * vec4(2.3, -1.7, 0.5, 0.0) + spot.y * vec4(1.3, 2.1, -3.3, 0.0) + swell.zwxw * 0.17 + vec4(3.0, -4.0, 5.0, 7.0) * time + vec4(0.0, 0.0, 0.0, depth * 6.5));
  // The bank is ragged, and wide in some places and narrow in others.
  vec2 ragged = abs(fract(spot.x * vec2(4.3, -3.1) + spot.y * vec2(2.3, 5.3) + swell.yx * 0.6) - 0.5);
  depth += 0.02 * (swell.x + swell.y) + 0.014 * (ragged.x - ragged.y);
  float face = depth - max(slope, 0.0) * (0.05 + 0.02 * swell.y);

  float deeper = unit(face * 1.9 + 0.04 * swell.w - 0.04);
  vec3 color = mix(mix(bank, shallow, unit(0.55 + face * 7.0)), mix(deep, SKYLIGHT, 0.1 + 0.06 * swell.w), deeper * (1.6 - 0.6 * deeper));
  float net = unit(1.0 - abs(ripple.x + ripple.y + ripple.z) * 2.4);
  float rings = unit(ripple.w * 7.0 - 5.6 + swell.z) * unit(1.0 - face * 4.0);
  float foam = within(0.026 + 0.01 * swell.z - face);
  float glint = unit((ripple.x * ripple.z * swell.z * swell.y - 0.8) * 12.0);
  // The sky glitters on it in streaks, most of all under a low sun.
  float streak = unit((ripple.z * 1.3 + ripple.x * 0.35 + swell.w * 0.6 + swell.y * 0.4 - 1.75) * 4.0) * deeper;
  color = mix(color, SKYLIGHT * 0.6 + 0.5, streak * (0.08 + 0.33 * SHADOW_LENGTH));
  color += shine * net * net * (0.26 - 0.19 * deeper);
  color = mix(color, vec3(1.0), shine * max(max(foam * 0.8, rings * 0.55), glint));
  color *= 1.0 - 0.25 * unit(slope) * unit(1.0 - face * 9.0);
  color = mix(bank * vec3(0.7, 0.58, 0.5) * (0.85 + 0.4 * ragged.x), color, within(face));
  color = mix(bank * (0.94 - depth * 0.6), color, within(depth));
  return vec4(color, 1.0) * unit((depth + 0.05 + 0.035 * swell.x * swell.y + 0.07 * (ragged.x + ragged.y)) * 22.0);
}
