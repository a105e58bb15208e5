const vec3 MOONLIGHT = vec3(0.16, 0.21, 0.4);

vec3 daylightAt(vec2 point) {
  vec2 middle = toPicture(point - FIELD * 0.5) / (0.16 * (FIELD.x + FIELD.y) * (1.0 + OVERHEAD));
  float sunward = clamp(dot(middle, normalize(SUN - vec2(0.5, 0.6))), -1.0, 1.0);
  vec2 sky = vec2(dot(point, WIND.xy), dot(point, vec2(-WIND.y, WIND.x))) + SEED * 90.0;
  float cloud = sin(sky.x * 0.31 - phase(0.025) + 1.4 * sin(sky.y * 0.27)) * sin(sky.y * 0.37 + phase(0.008));
  // A low sun comes in long shafts, and warms its own side of the screen, however close the camera is.
  float across = dot(point, vec2(-SHADOW_WAY.y, SHADOW_WAY.x)) + SEED * 40.0;
  float shaft = sin(across * 1.25 + phase(0.012)) * sin(across * 0.47 - phase(0.008));
  vec2 onScreen = clamp((ORIGIN + toPicture(point) * TILE) / SCREEN * 2.0 - 1.0, -1.0, 1.0);
  float warmth = unit(SHADOW_LENGTH - 0.6) * (0.55 * shaft + 0.4 * onScreen.x * SUN_SIDE - 0.3 * onScreen.y);
  vec3 slanting = 1.0 + warmth * vec3(0.17, 0.07, -0.05) * unit(4.0 * distance(SUNLIGHT, SHADELIGHT));
  return slanting + (1.0 - SHADE) * (0.7 * sunward - 0.6 * smoothstep(0.25, 0.75, cloud));
}

// The light on a point. `seen` is 0 on a cell in the dark, and `lamp` is what lanterns give.
vec3 lightAt(vec2 point, float seen, float lamp) {
  float torch = 1.0 - ease(NIGHT_LIGHT.z * 0.35, NIGHT_LIGHT.z * 1.42 + 0.01, distance(point, NIGHT_LIGHT.xy));
  // Even at the pool's rim, a cell that can be seen is clearly lighter than one that cannot.
  torch = max(torch, 0.36 * seen * unit(torch * 8.0)) * unit(NIGHT_LIGHT.z);
  float share = mix(0.22, 1.0, seen);
  vec3 night = MOONLIGHT * (1.0 + seen * 0.3) + DUSK * vec3(0.52, 0.54, 0.52);
  night += share * max(torch * vec3(0.84, 0.7, 0.34), lamp * vec3(0.9, 0.6, 0.16) * (1.0 - DUSK * 0.6));
  vec2 away = point - RING.xy;
  vec3 day = daylightAt(point) * (1.0 - DUSK * vec3(0.1, 0.16, 0.12));
  day *= 1.0 + lamp * LAMPS * LAMPS * LAMPS * vec3(0.44, 0.14, -0.28);
  // Nothing need be read on the verge or on a won island, so dusk can be as dark there as it is in the land.
  day *= 1.0 - LAMPS * LAMPS * LAMPS * max(unit(-3.5 * min(point.x, point.y)), 0.85 * unit(waveAge(point))) * vec3(0.42, 0.42, 0.26);
  return mix(day, night, NIGHT) + FLASH * vec3(1.2, 0.6, 0.2) / (1.0 + 0.14 * dot(away, away));
}
