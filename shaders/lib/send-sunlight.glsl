#include tinted-sunlight.glsl

// `lit` is 1 for what takes the hour's light, and 0 for what keeps its own colours.
void sendSunlight(vec4 tint, float lit) {
  vShade = vec4(tint.rgb * mix(vec3(1.0), SHADELIGHT, lit), SUN_ON_BLACK);
  vSun = vec4(tint.rgb * (SUNLIGHT - SHADELIGHT + vec3(0.0, GILDING.g, 0.0)) * lit, tint.a);
  vGilding = tint.rb * GILDING.rb * lit;
}
