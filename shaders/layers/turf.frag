varying vec4 vPlace;
varying vec3 vField;
varying vec4 vLight;
varying vec3 vShade;

void main() {
  vec4 cover = shadeCover(texture2D(uMap, vPlace.xy), vPlace.zw, vField.xy, vField.z);
  cover.b = mix(cover.b, max(cover.r, cover.g), vLight.a);
  gl_FragColor = vec4(cover.rgb * mix(vShade, vLight.rgb, cover.a), 1.0);
}
