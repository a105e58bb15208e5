varying vec4 vPlace;
varying vec4 vField;
// The light, and how far the moon takes the colour out of things.
varying vec4 vLight;

void main() {
  vec3 color = shadeCover(vPlace.xy, vPlace.zw, vField.xy, vField.z, vField.w);
  color.b = mix(color.b, max(color.r, color.g), vLight.a);
  gl_FragColor = vec4(sunlit(color, 1.0) * vLight.rgb, 1.0);
}
