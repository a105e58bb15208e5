// Neon: lit glass over a black mirror, on a grid under a striped sun.

const vec3 PINK = vec3(1.0, 0.24, 0.74);
const vec3 CYAN = vec3(0.2, 0.92, 1.0);
// Finished ground and pools keep to this, which leaves cyan to the working 1s beside them.
const vec3 BLUE = vec3(0.2, 0.46, 1.0);

// Tracks that follow the field's axes, with a pad at some of their ends.
float circuit(vec2 uv) {
  vec2 grid = vec2(uv.x + uv.y, uv.y - uv.x) * 20.0;
  vec2 cell = floor(grid);
  vec2 chance = hash(mod(vec2(cell.x + cell.y, cell.x - cell.y), 40.0) + 9.0);
  vec2 away = abs(grid - cell - 0.5);
  float track = ease(0.09, 0.04, chance.x < 0.5 ? away.x : away.y) * step(0.35, chance.y);
  return max(track * 0.6, ease(0.2, 0.14, length(away)) * step(0.85, chance.y));
}

vec4 bakeCover(vec2 uv) {
  return vec4(mix(rgb(118, 84, 232), rgb(126, 88, 240), noise(uv, vec2(6.0, 6.0))) + circuit(uv) * rgb(12, 18, 14), 1.0);
}

// A board's traces, which run between the cells and end in rings: the distance to the nearest, in cells.
float toTrace(vec2 uv) {
  vec2 grid = vec2(uv.x + uv.y, uv.y - uv.x) * 4.0 + 0.5;
  vec2 square = floor(grid);
  vec2 offset = grid - square - 0.5;
  float away = 9.0;
  float ends = 0.0;
  for (int side = 0; side < 4; side++) {
    vec2 way = side < 2 ? vec2(float(side) * 2.0 - 1.0, 0.0) : vec2(0.0, float(side) * 2.0 - 5.0);
    vec2 link = square * 2.0 + way;
    if (hash(mod(vec2(link.x + link.y, link.x - link.y), 16.0) + 9.0).x > 0.42) continue;
    ends += 1.0;
    away = min(away, length(offset - way * max(dot(offset, way), 0.0)));
  }
  return is(ends, 2.0) ? away : min(abs(length(offset) - 0.09), max(away, 0.09 - length(offset)));
}

float bakeSoil(vec2 uv) {
  return 0.3 + 0.4 * noise(uv, vec2(14.0, 14.0));
}

// Red is the traces, green their glow, and blue the choice between two colours.
vec3 bakeHealed(vec2 uv) {
  float away = toTrace(uv);
  return vec3(ease(0.026, 0.012, away), pow(unit(1.0 - away * 4.0), 3.0), noise(uv, vec2(4.0, 4.0)));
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

vec4 shadeCover(vec4 sheet, vec2 local, vec2 point, float gust) {
  vec2 room = min(local, 1.0 - local);
  // A pulse runs along each seam, from its own start.
  vec2 line = floor(point + 0.5);
  vec2 run = fract(point.yx * 0.09 + fract(line * line * 0.137 + line * 0.31) - vBeat);
  float pulse = unit((room.x < room.y ? run.x : run.y) * 6.0 - 5.0);
  float edge = unit(1.0 - min(room.x, room.y) * 4.2);
  // A pane is lit from within, and deepens towards its frame.
  vec3 glass = sheet.rgb * (1.0 - edge * vec3(0.6, 0.8, 0.46) + (0.06 * gust + 0.16 * (1.0 - local.x - local.y)));
  vec3 ink = mix(vec3(0.78, 0.4, 0.5), CYAN * 1.2, pulse);
  return vec4(glass + ink * (seam(local, 0.014) + edge * edge * edge * (0.22 + 0.3 * pulse)), 1.0);
}

vec3 shadeFloor(vec4 sheet, float life, vec2 local, vec2 point) {
  // At night the mirror takes a sheen, or the pool of light would not show on it.
  vec3 mirror = rgb(3, 2, 10) + sheet.b * rgb(0, 0, 6) + NIGHT * vec3(0.0, 0.15, 0.25);
  float pulse = unit(fract((point.x + point.y) * 0.13 + sheet.b - vBeat) * 5.0 - 4.0);
  // From overhead the baked traces would cross the digits, so the seams themselves light up.
  float line = seam(local, 0.012);
  vec2 trace = mix(sheet.rg, vec2(line * 0.6, 0.0), OVERHEAD);
  float lit = trace.x * (0.6 + 0.5 * pulse) + trace.y * (0.1 + 0.14 * pulse);
  vec3 traces = rgb(8, 8, 40) + mix(vec3(0.62, 0.24, 1.0), BLUE, sheet.b) * lit;
  float healed = healedAt(life, (sheet.a - 0.5) + sheet.g * 0.3 - 0.15);
  return mirror + traces * healed + line * vec3(0.08, 0.14, 0.34) * (1.0 - 0.5 * healed + 1.5 * NIGHT);
}

// A pool of data: rows of bits stream through it, and rings run in from its lit rim.
vec4 shadeOpening(vec2 spot, float depth, float slope) {
  float row = floor(spot.y * 7.0);
  float along = spot.x * 9.0 + (fract(row * row * 0.173) - 0.5) * 256.0 * vBeat + row * 3.7;
  float bit = fract(mod(floor(along), 16.0) * mod(floor(along) + row, 7.0) * 0.137 + row * 0.41);
  vec2 inBit = abs(fract(vec2(along, spot.y * 7.0)) - 0.5);
  float lit = unit((0.36 - max(inBit.x, inBit.y * 1.3)) * 12.0) * unit(bit * 3.0 - 2.0);
  float ring = unit(1.0 - abs(fract(depth * 5.0 - 30.0 * vBeat) - 0.5) * 14.0) * unit(1.0 - depth * 2.2);
  vec3 color = mix(rgb(16, 76, 220), rgb(10, 34, 140) + NIGHT * vec3(0.0, 0.14, 0.1), unit(depth * 3.0 - slope * 0.2)) + mix(CYAN, PINK, fract(row * 0.382)) * (lit * 0.7 * unit(depth * 7.0 - 0.6)) + BLUE * (ring * 0.5);
  float rim = unit(1.0 - abs(depth) * 9.0);
  float inside = within(depth);
  return vec4(color * inside + BLUE * (rim * rim * 0.4 + within(0.012 - abs(depth)) * 0.7), inside);
}
