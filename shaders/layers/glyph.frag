varying vec2 vUv;
varying vec3 vInk;
varying vec4 vRim;
varying vec4 vStyle;

void main() {
  // 1 on the glyph's middle line, and 0 at 32 of the sheet's pixels from it.
  float near = texture2D(uMap, vUv).r;
  vec2 cover = clamp(near * vStyle.x + vStyle.zw, 0.0, 1.0);
  vec4 ink = vec4(vInk, 1.0);
  vec4 rim = vRim * cover.y;
#ifdef GLOWS
  float halo = unit(near * 1.28 - 0.28) * vStyle.y;
  ink.rgb += vStyle.y * unit(near * 3.56 - 2.96);
  rim.rgb += vInk * halo * halo * 1.1;
#endif
  gl_FragColor = rim + (ink - rim) * cover.x;
}
