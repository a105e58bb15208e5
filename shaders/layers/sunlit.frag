#include ../lib/apply-sunlight.glsl

varying vec2 vUv;

void main() {
  gl_FragColor = applySunlight(texture2D(uMap, vUv));
}
