#include ../lib/sun-disc.glsl

// A plain sun.
vec3 sky(vec3 color, vec2 fromSun) {
  return withSun(color, fromSun);
}
