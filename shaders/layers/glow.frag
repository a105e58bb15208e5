varying vec2 vUv;

void main() {
  // Small lights count for more than wide ones, and what is already bright does not burn out.
  vec3 light = texture2D(uMap, vUv).rgb;
  light *= 1.9 / (1.0 + 5.5 * max(light.r, max(light.g, light.b)));
  gl_FragColor = vec4(light, 0.8 * max(light.r, max(light.g, light.b)));
}
