varying vec2 vUv;
varying vec3 vLight;
varying vec3 vLand;

void main() {
  gl_FragColor = land(vUv, vLand.xy, vLand.z) * vec4(vLight, 1.0);
}
