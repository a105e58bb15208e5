varying vec2 vUv;
varying vec4 vLit;
varying vec3 vShaded;

void main() {
  vec2 cloud = texture2D(uMap, vUv).ra;
  gl_FragColor = vec4(vShaded * (cloud.y - cloud.x) + vLit.rgb * cloud.x, vLit.a * cloud.y);
}
