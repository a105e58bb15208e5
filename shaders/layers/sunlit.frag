varying vec2 vUv;
varying vec4 vTint;

void main() {
  vec4 color = texture2D(uMap, vUv);
  gl_FragColor = vec4(sunlit(color.rgb, 1.0), color.a) * vTint;
}
