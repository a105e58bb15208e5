#include ../lib/sky-colors.glsl

varying vec2 vUv;
varying vec4 vLit;
varying vec3 vShaded;
varying vec2 vClear;

void main() {
  vec4 cloud = texture2D(uMap, vUv);
  float sun = dot(cloud.rgb, SUN_SHARES);
  gl_FragColor = vec4(vShaded * (cloud.a - sun) + vLit.rgb * sun, vLit.a * cloud.a) * unit(max(vClear.x, vClear.y));
}
