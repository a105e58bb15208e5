// Winter: drifted snow that glints, over deep ice with cracks in it.

float drifts(vec2 uv) {
  vec2 bent = uv + 0.04 * noise(uv, vec2(10.0, 10.0));
  return noise(bent, vec2(9.0, 16.0)) + 0.3 * noise(bent, vec2(20.0, 44.0));
}

vec3 bakeCover(vec2 uv) {
  float slope = (drifts(uv + vec2(0.002, 0.005)) - drifts(uv)) * 3.4;
  vec3 color = ramp(rgb(200, 218, 252), rgb(234, 242, 255), rgb(252, 253, 255), 0.58 + slope);
  color *= 0.985 + 0.025 * noise(uv, vec2(340.0, 200.0));
  // Crystals are the only pixels with less blue than red: shadeCover finds them by that.
  vec4 crystal = pebbles(uv, vec2(60.0, 34.0));
  return mix(color, vec3(1.0, 0.99, 0.86), step(crystal.w, 0.3) * ease(0.17, 0.07, length(crystal.xy)));
}

vec3 bakeFloor(vec2 uv) {
  vec2 bent = uv + 0.003 * noise(uv, vec2(70.0, 70.0));
  vec4 plate = pebbles(bent, vec2(7.0, 7.0));
  vec3 color = ramp(rgb(30, 66, 124), rgb(46, 98, 156), rgb(76, 134, 184), 0.45 * fractal(uv, vec2(5.0, 5.0)) + 0.4 * plate.w - 0.2 * plate.x);
  // A crack is a bright line on top, with a pale sheet going down from it.
  float strength = smoothstep(0.25, 0.7, noise(uv, vec2(6.0, 6.0)));
  color += rgb(30, 44, 44) * ease(0.17, 0.12, plate.z) * step(plate.y, 0.0) * strength * (0.5 + noise(uv, vec2(160.0, 8.0)));
  color = mix(color, rgb(214, 238, 252), ease(0.022, 0.004, plate.z) * 0.6 * strength);
  // Scratches, and hoar frost.
  color += 0.07 * smoothstep(0.7, 1.0, noise(vec2(uv.x, uv.y + uv.x), vec2(7.0, 190.0)));
  color += 0.16 * smoothstep(0.55, 0.9, fractal(uv, vec2(8.0, 9.0))) * noise(uv, vec2(400.0, 220.0));
  vec4 bubble = pebbles(uv, vec2(56.0, 46.0));
  return color + 0.2 * step(bubble.w, 0.08) * ease(0.08 + bubble.w * 1.4, 0.04, length(bubble.xy));
}

// 1 inside icicles that hang from `top` by up to `reach`.
float icicles(vec2 spot, float count, float top, float reach) {
  float chance = hash(vec2(mod(floor(spot.x * count), count), count)).x;
  float tip = top + reach * chance * chance * (1.0 - pow(abs(fract(spot.x * count) - 0.5) * 2.0, 0.7));
  return ease(tip + reach * 0.04, tip, spot.y);
}

vec4 bakeStrata(vec2 uv) {
  vec4 color = earth(uv, rgb(60, 62, 92), rgb(92, 88, 112), rgb(128, 122, 142), rgb(104, 120, 156), 0.25);
  vec3 ice = mix(rgb(84, 168, 216), rgb(206, 240, 252), noise(uv, vec2(70.0, 3.0)) * 0.55 + uv.y * 1.4);
  color = over(color, ice * 0.9, icicles(uv, 31.0, 0.15, 0.42));
  return over(color, ice, icicles(uv, 53.0, 0.17, 0.2));
}

vec4 bakeLip(vec2 spot) {
  vec4 color = wall(spot, rgb(140, 172, 226), rgb(170, 204, 240));
  color = over(color, rgb(214, 238, 252), icicles(spot, 50.0, 0.0, 0.11) * step(0.0, spot.y));
  return over(color, mix(rgb(244, 248, 255), rgb(190, 208, 244), unit(spot.y * 24.0)), overhang(spot, 0.05, 22.0));
}

vec4 bakeFringe(vec2 spot) {
  return over(vec4(0.0), rgb(250, 251, 255), heap(spot, 0.03, 20.0));
}

vec3 shadeCover(vec2 uv, vec2 local, vec2 point, float sway, float gust) {
  vec3 snow = texture2D(uMap, uv).rgb;
  float crystal = unit((snow.r - snow.b) * 16.0 - 0.3);
  float glint = abs(fract(cycle(0.4) + point.x * 1.7 + point.y * 2.9) - 0.5) * 2.0;
  snow = mix(snow * 0.96, vec3(0.84, 0.9, 1.0) + glint * glint * 0.5, crystal);
  // Powder that the gusts drive over the drifts.
  float powder = texture2D(uMap, uv * vec2(0.5, 1.0) - vec2(cycle(0.05), 0.0)).r;
  snow += (powder - 0.86) * gust * 0.55;
  return snow * (1.0 + bevel(local) * vec3(0.17, 0.12, 0.03) - seam(local, 0.04) * vec3(0.3, 0.22, 0.08));
}

vec3 shadeFloor(vec2 uv, vec2 local, vec2 point) {
  float sheen = abs(fract((point.x - 0.6 * point.y) * 0.13 + cycle(0.02)) - 0.5) * 2.0;
  return texture2D(uMap, uv).rgb + sheen * sheen * sheen * vec3(0.04, 0.06, 0.06) + seam(local, 0.014) * 0.17;
}

vec4 shadeMine(vec4 color, float down, float chance) {
  return color;
}
