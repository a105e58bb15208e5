varying vec2 vUv;
varying vec3 vInk;
varying vec3 vRim;
// Screen pixels for each pixel of the sheet, and the glow.
varying vec2 vStyle;

void main() {
  float away = 32.0 - 32.0 * texture2D(uMap, vUv).r;
  float ink = unit((8.2 - away) * vStyle.x + 0.5);
  float rim = unit((14.0 - away) * vStyle.x + 0.5);
  float halo = unit(1.0 - away / 25.0) * vStyle.y;
  vec3 core = vInk + vStyle.y * unit(0.6 - away / 9.0);
  gl_FragColor = vec4(mix(vRim * rim + vInk * halo * halo * 1.1, core, ink), rim);
}
