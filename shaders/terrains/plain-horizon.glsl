// A plain sun over still land.
#include ../lib/sun-disc.glsl
#include ../lib/still-land.glsl

vec3 sky(vec3 color, vec2 fromSun, float drift) {
  return withSun(color, fromSun);
}
