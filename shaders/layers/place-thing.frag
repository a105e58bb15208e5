varying vec2 vUv;
varying vec4 vTint;

void main() {
  gl_FragColor = texture2D(uMap, vUv) * vTint;
}
