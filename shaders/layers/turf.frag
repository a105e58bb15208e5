varying vec4 vPlace;
varying vec3 vField;
varying vec4 vLight;

void main() {
  vec4 cover = shadeCover(texture2D(uMap, vPlace.xy), vPlace.zw, vField.xy, vField.z);
  cover.b = mix(cover.b, max(cover.r, cover.g), vLight.a);
  gl_FragColor = vec4(sunlit(cover.rgb, cover.a) * vLight.rgb, 1.0);
}
