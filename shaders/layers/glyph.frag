varying vec2 vUv;
varying vec3 vInk;
varying vec4 vRim;
varying vec4 vStyle;

void main() {
  float away = 32.0 - 32.0 * texture2D(uMap, vUv).r;
  float ink = unit((vStyle.z - away) * vStyle.x + 0.5);
  float rim = unit((vStyle.w - away) * vStyle.x + 0.5);
  float halo = unit(1.0 - away / 25.0) * vStyle.y;
  vec3 core = vInk + vStyle.y * unit(0.6 - away / 9.0);
  gl_FragColor = mix(vRim * rim + vec4(vInk * halo * halo * 1.1, 0.0), vec4(core, 1.0), ink);
}
