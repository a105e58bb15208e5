// The sky and the land under the hour's light. It is drawn only when that light changes.
// The terrain's sky.glsl gives `sky`, which adds its sun.
varying vec4 vPlace;
varying vec4 vSun;

vec3 skyBetween(float down) {
  vec3 upper = mix(uSky[0].rgb, uSky[1].rgb, unit(down / 0.38));
  return mix(mix(upper, uSky[2].rgb, unit((down - 0.38) / 0.3)), uSky[3].rgb, unit((down - 0.68) / 0.27));
}

// The sky's colour at a share of the way down to the horizon.
vec3 skyAt(float down) {
  return 0.25 * (skyBetween(down - 0.12) + skyBetween(down - 0.04) + skyBetween(down + 0.04) + skyBetween(down + 0.12));
}

float starsAt(vec2 point) {
  vec2 cell = floor(point / 17.0);
  vec2 chance = hash(cell + 70.0);
  float size = fract(chance.x * 41.0);
  return unit(1.5 - distance(point, (cell + 0.15 + 0.7 * chance) * 17.0) * 1.1) * size * size * size * size;
}

// High, thin streaks of cloud.
float cirrusAt(vec2 point) {
  vec2 uv = vec2(point.x, point.y + point.x * 0.09) / 1600.0 + SEED;
  float patches = noise(uv, vec2(5.0, 19.0));
  return ease(0.5, 0.95, patches) * ease(0.25, 0.9, noise(uv + patches * 0.012, vec2(11.0, 170.0)));
}

void main() {
  float down = vPlace.w / vSun.z;
  vec2 fromSun = (vPlace.zw - vSun.xy) / (vSun.w * GLOW_REACH);
  // A low sun's glow spreads along the horizon.
  vec2 spread = fromSun * vec2(1.0 - 0.45 * ease(0.45, 1.0, SUN_PLACE.y), 1.0);
  float glow = 1.0 / (1.0 + 0.45 * dot(spread, spread));
  vec2 ray = normalize(fromSun + 0.0001);
  float shafts = sin(ray.x * 13.0 + 1.0) * sin(ray.y * 9.0 + SEED * 9.0);
  glow *= glow * (1.0 + RAYS * 0.6 * (1.0 - glow) * shafts);
  vec3 air = mix(skyAt(down), GLOW, glow);
  vec3 color = air + starsAt(vPlace.xy) * STARS * unit(1.1 - down * 1.5 - glow * 3.0);
  color = mix(color, CLOUD_LIT, cirrusAt(vPlace.xy) * CLOUD_OPACITY * 0.42 * unit(down * 2.5) * unit(3.0 - down * 3.4));
  color = sky(color, fromSun);

  // Colours are in the texture's upper half, and lights in its lower.
  vec2 uv = vec2(vPlace.x / LAND_REACH, 0.5 * clamp((vPlace.y - SHEET_TOP) / (SHEET_BOTTOM - SHEET_TOP), 0.008, 0.992));
  vec4 ground = texture2D(uMap, uv).bgra;
  vec4 light = texture2D(uMap, uv + vec2(0.0, 0.5));
  float near = unit((vPlace.y - 440.0) / 480.0);
  vec3 lit = mix(ground.rgb, ground.ggg, LAND_WASH) * mix(LAND_SHADE, LAND_SUN, dot(light.rgb, SUN_SHARES));
  lit *= 1.0 - vec3(0.17, 0.13, 0.04) * near * near;
  float underSun = 1.0 / (1.0 + 3.0 * spread.x * spread.x);
  lit += GLOW * LAND_SHEEN * underSun * ease(432.0, 452.0, vPlace.y) * (1.0 - 0.75 * near);
  lit = mix(lit, MIST, MIST_VEIL + MIST_BANKS * ground.a * (1.0 - MIST_VEIL));
  // Thin air is the colour of shade, and only much of it is the sky's. So far greens turn blue, and not brown.
  vec3 between = mix(mix(CLOUD_SHADED, air, light.a * light.a), GLOW, glow * 0.8);
  // Below the mountains only water has so much air. It mirrors the sky, with a path of light under the sun.
  float water = unit(light.a * 3.6 - 0.9) * ease(452.0, 475.0, vPlace.y);
  vec3 mirrored = mix(skyAt(0.9 - 0.62 * near), GLOW, 0.7 * underSun * SUN_PLACE.y) * 1.06;
  lit = mix(lit, mix(between, mirrored, water), unit(light.a + water * 0.42 * (1.0 - SUN_SHARES.y)));
  // A mirage: pools of sky on far, hot ground.
  vec4 pools = waves(vec4(vPlace.x / 260.0 + vPlace.y / 31.0, vPlace.y / 6.0, 0.0, 0.0));
  lit = mix(lit, uSky[2].rgb, unit(0.8 - abs(vPlace.y - 466.0) / 20.0 + 0.3 * pools.x + 0.16 * pools.y) * HEAT * HEAT);
  lit = mix(air, lit, LAND_SHOWN);
  // The sun shows only where there is nothing but air. A little noise hides the steps in slow gradients.
  color = mix(lit, color, max(unit(light.a * 4.0 - 3.0), 1.0 - LAND_SHOWN));
  gl_FragColor = vec4(color + (hash(vPlace.xy * 3.0).x - 0.5) / 200.0, 1.0);
}
