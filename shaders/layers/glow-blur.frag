varying vec2 vUv;
varying vec3 vPass;

void main() {
  vec4 sum = vec4(0.0);
  for (float y = -2.0; y < 2.5; y++) {
    for (float x = -2.0; x < 2.5; x++) {
      vec3 color = texture2D(uMap, vUv + vec2(x, y) * vPass.xy).rgb;
      float brightness = 0.5 * max(color.r, max(color.g, color.b)) + dot(color, vec3(1.0 / 6.0));
      float share = vPass.z > 0.0 ? ease(vPass.z, 1.05, brightness) : 1.0;
      sum += vec4(color * share, 1.0) * (3.0 - abs(x)) * (3.0 - abs(y));
    }
  }
  gl_FragColor = sum / sum.a;
}
