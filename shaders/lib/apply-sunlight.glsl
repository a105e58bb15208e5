#include tinted-sunlight.glsl

vec4 applySunlight(vec4 color) {
  float reached = unit(dot(color.rgb, TAKES_SUN) + vShade.a);
  vec4 lit = color * vec4(vShade.rgb + vSun.rgb * reached, vSun.a);
  lit.rb += vGilding * (reached * color.g);
  return lit;
}
