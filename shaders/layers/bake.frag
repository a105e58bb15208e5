// Bakes one of a terrain's textures. src/stage/terrain-textures.ts defines which, so that each program holds only its own.
varying vec2 vUv;

void main() {
#if defined(BAKE_COVER)
  gl_FragColor = bakeCover(vUv);
#elif defined(BAKE_FLOOR)
  gl_FragColor = vec4(bakeHealed(vUv), bakeSoil(vUv));
#elif defined(BAKE_STRATA)
  gl_FragColor = bakeStrata(vUv) * smoothstep(0.0, 0.01, vUv.y - 0.004 * noise(vUv, vec2(90.0, 1.0)));
#else
  if (vUv.y < 0.5) gl_FragColor = bakeLip(vec2(vUv.x, vUv.y * 0.4 - 0.09));
  else gl_FragColor = bakeFringe(vec2(vUv.x, vUv.y * 0.4 - 0.33));
#endif
}
