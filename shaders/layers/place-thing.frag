varying vec2 vUv;
varying vec4 vTint;
varying vec2 vLight;

void main() {
  vec4 color = texture2D(uMap, vUv);
  gl_FragColor = vec4(mix(sunlit(color.rgb, vLight.x), color.rgb, vLight.y), color.a) * vTint;
}
