varying vec2 vUv;
varying vec4 vChannels;

void main() {
  gl_FragColor = vChannels * texture2D(uMap, vUv).a;
}
