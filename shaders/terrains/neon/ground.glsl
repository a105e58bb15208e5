// Neon: lit glass over a black mirror, on a grid under a striped sun.

const vec3 PINK = vec3(1.0, 0.24, 0.74);
const vec3 CYAN = vec3(0.2, 0.92, 1.0);

// Tracks that follow the field's axes, with a pad at some of their ends.
float circuit(vec2 uv) {
  vec2 grid = vec2(uv.x + uv.y, uv.y - uv.x) * 20.0;
  vec2 cell = floor(grid);
  vec2 chance = hash(mod(vec2(cell.x + cell.y, cell.x - cell.y), 40.0) + 9.0);
  vec2 away = abs(grid - cell - 0.5);
  float track = ease(0.09, 0.04, chance.x < 0.5 ? away.x : away.y) * step(0.35, chance.y);
  return max(track * 0.6, ease(0.2, 0.14, length(away)) * step(0.85, chance.y));
}

vec3 bakeCover(vec2 uv) {
  return mix(rgb(102, 60, 214), rgb(116, 74, 232), noise(uv, vec2(6.0, 6.0))) + circuit(uv) * rgb(26, 34, 36);
}

vec3 bakeFloor(vec2 uv) {
  return rgb(5, 3, 16) + rgb(4, 2, 12) * noise(uv, vec2(4.0, 4.0)) + circuit(uv) * rgb(3, 7, 14);
}

vec4 bakeStrata(vec2 uv) {
  float column = floor(uv.x * 32.0);
  float bottom = 0.42 + 0.07 * floor(8.0 * hash(vec2(column, 5.0)).x * noise(vec2(column / 32.0, 0.0), vec2(5.0, 1.0)) + 0.5);
  vec2 brick = uv * vec2(32.0, 100.0 / 7.0);
  vec2 away = abs(fract(brick) - 0.5);
  vec3 ink = mix(PINK, CYAN, unit(uv.y * 2.0 - 0.3));
  vec3 color = mix(rgb(38, 16, 84), rgb(12, 8, 40), uv.y * 1.6) + ink * 0.3 * smoothstep(0.44, 0.5, max(away.x, away.y));
  color += ink * step(0.88, hash(floor(brick) + 3.0).x) * ease(0.3, 0.22, max(away.x, away.y));
  color += PINK * 1.3 / (1.0 + uv.y * 60.0) + CYAN * 1.3 / (1.0 + abs(bottom - uv.y) * 110.0);
  return vec4(min(color, 1.0), 1.0) * ease(bottom + 0.006, bottom, uv.y);
}

// A lit tube along an edge. Its glow has no alpha, so it adds to what is behind.
vec4 tube(float away, vec3 ink) {
  float core = ease(0.009, 0.004, abs(away));
  float halo = unit(1.0 - abs(away) / 0.05);
  return vec4(min(ink * (core + 0.55 * halo * halo) + 0.55 * core, 1.0), core);
}

vec4 bakeLip(vec2 spot) {
  vec4 side = vec4(mix(rgb(70, 24, 140), rgb(30, 12, 76), unit(spot.y / LIFT)), 1.0);
  side *= step(0.0, spot.y) * ease(LIFT + 0.008, LIFT + 0.002, spot.y);
  vec4 light = tube(spot.y, PINK);
  return side * (1.0 - light.a) + light + vec4(PINK * 0.2 * ease(0.035, 0.0, abs(spot.y - LIFT)), 0.0);
}

vec4 bakeFringe(vec2 spot) {
  return tube(spot.y, PINK);
}

vec3 shadeCover(vec2 uv, vec2 local, vec2 point, float sway, float gust) {
  vec2 room = min(local, 1.0 - local);
  // A pulse runs along each seam, from its own start.
  vec2 line = floor(point + 0.5);
  vec2 run = fract(point.yx * 0.09 + fract(line * line * 0.137 + line * 0.31) - cycle(0.22));
  float pulse = unit((room.x < room.y ? run.x : run.y) * 6.0 - 5.0);
  float edge = unit(1.0 - min(room.x, room.y) * 3.6);
  vec3 glass = texture2D(uMap, uv).rgb * (0.86 + 0.42 * edge * edge + 0.2 * gust);
  glass *= min(point.x, point.y) < 0.0 ? 0.4 : 1.0;
  vec3 ink = mix(vec3(0.42, 0.42, 0.5), CYAN * 1.5, pulse);
  return glass + ink * (seam(local, 0.022) + 0.4 * edge * edge * edge * pulse);
}

vec3 shadeFloor(vec2 uv, vec2 local, vec2 point) {
  // At night the mirror takes a sheen, or the pool of light would not show on it.
  vec3 mirror = texture2D(uMap, uv).rgb + NIGHT * vec3(0.0, 0.15, 0.25);
  return mirror + seam(local, 0.012) * vec3(0.08, 0.14, 0.34) * (1.0 + 1.5 * NIGHT);
}

// A hologram: scan lines, a bright band that climbs it, and a slow flicker.
vec4 shadeMine(vec4 color, float down, float chance) {
  float lines = 0.7 + 0.9 * abs(fract(down * 11.0 + cycle(1.0)) - 0.5);
  float band = unit(fract(down * 0.5 + cycle(0.45) + chance) * 6.0 - 5.0);
  float flicker = 1.0 - 0.45 * MOTION * step(0.9, fract(cycle(0.8) + chance * 7.0));
  return color * vec4(vec3(lines + band), 0.85) * flicker;
}
