varying vec4 vPlace;
varying vec4 vField;
varying vec3 vLight;

void main() {
  gl_FragColor = vec4(shadeCover(Spot(vPlace.xy, vPlace.zw, vField.xy, vField.z, vField.w)) * vLight, 1.0);
}
