#include ../../lib/sun-disc.glsl

// Ice in the air puts a ring round the sun, with a mock sun on each side.
vec3 sky(vec3 color, vec2 fromSun) {
  vec2 away = fromSun * GLOW_REACH / 0.135;
  float ring = max(0.0, 1.0 - abs(dot(away, away) - 1.0) * 4.0);
  float mock = max(0.0, 1.0 - abs(away.y) * 3.6);
  return withSun(color + GLOW * (ring * ring * (0.1 + 0.4 * mock * mock) * (1.0 - STARS)), fromSun);
}
