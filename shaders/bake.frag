// Bakes one of a terrain's textures. vValue says which, in the order of src/stage/art.ts.
varying vec2 vUv;
varying float vValue;

void main() {
  if (vValue < 0.5) gl_FragColor = vec4(bakeCover(vUv), 1.0);
  else if (vValue < 1.5) gl_FragColor = vec4(bakeFloor(vUv), 1.0);
  else if (vValue < 2.5) gl_FragColor = bakeStrata(vUv) * smoothstep(0.0, 0.01, vUv.y - 0.004 * noise(vUv, vec2(90.0, 1.0)));
  else if (vUv.y < 0.5) gl_FragColor = bakeLip(vec2(vUv.x, vUv.y * 0.4 - 0.09));
  else gl_FragColor = bakeFringe(vec2(vUv.x, vUv.y * 0.4 - 0.33));
}
