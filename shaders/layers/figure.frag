varying vec2 vUv;
varying vec4 vTint;
varying vec3 vAir;

void main() {
  vec4 color = texture2D(uMap, vUv);
  gl_FragColor = color * vTint + vec4(vAir * color.a, 0.0);
}
