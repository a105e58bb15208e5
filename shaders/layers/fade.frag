varying vec2 vUv;

void main() {
  gl_FragColor = vec4(texture2D(uMap, vUv).rgb, 1.0) * FADE;
}
