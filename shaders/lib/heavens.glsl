// Pieces of sky. A point is in screen heights, from the top of the screen's middle.

float disc(vec2 point, vec2 centre, float radius) {
  return unit((radius - distance(point, centre)) * SCREEN.y * RATIO * 0.7);
}

// 1 at the centre and a half at `reach`, with a long tail.
float glow(vec2 point, vec2 centre, float reach) {
  vec2 away = (point - centre) / reach;
  return 1.0 / (1.0 + dot(away, away));
}

float stars(vec2 point) {
  vec2 cell = floor(point * 34.0);
  vec2 chance = hash(cell + 70.0);
  float size = fract(chance.x * 41.0);
  float twinkle = 0.6 + 0.8 * abs(fract(cycle(0.25) + chance.y * 9.0) - 0.5);
  float spark = unit(1.0 - distance(point * 34.0 - cell, 0.15 + 0.7 * chance) / (0.035 + 0.05 * size * size));
  return spark * twinkle * size * 1.7;
}

// Slow shafts of light round the sun, from 0 to 1.
float shafts(vec2 point, vec2 sun) {
  vec2 ray = normalize(point - sun + 0.0001);
  return 0.5 + 0.5 * sin(ray.x * 11.0 + phase(0.02)) * sin(ray.y * 8.0 - phase(0.013));
}
