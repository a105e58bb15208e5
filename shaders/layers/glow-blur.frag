varying vec2 vUv;
varying vec3 vPass;

const float REACH = 9.5;

void main() {
  vec4 sum = vec4(0.0);
  for (float y = 1.0 - REACH; y < REACH; y++) {
    for (float x = 1.0 - REACH; x < REACH; x++) {
      vec3 color = texture2D(uMap, vUv + vec2(x, y) * vPass.xy).rgb;
      float brightness = 0.5 * max(color.r, max(color.g, color.b)) + dot(color, vec3(1.0 / 6.0));
      sum += vec4(color * ease(vPass.z, 1.05, brightness), 1.0) * (REACH - abs(x)) * (REACH - abs(y));
    }
  }
  gl_FragColor = sum / sum.a;
}
