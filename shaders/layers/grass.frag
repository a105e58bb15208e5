varying vec3 vColor;
varying vec3 vBlade;

void main() {
  // The canvas has no antialiasing, so the edges fade over a pixel. The root fades into the turf.
  gl_FragColor = vec4(vColor, 1.0) * unit(min(min(vBlade.x, vBlade.y), vBlade.z * 7.0));
}
