varying vec4 vBox;
varying vec2 vStyle;
varying vec4 vInk;

void main() {
  vec2 outside = abs(vBox.xy) - vBox.zw + vStyle.x;
  float pixels = TILE * RATIO * mix(AXES.y / length(AXES.xy), 1.0, OVERHEAD);
  float away = (length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - vStyle.x) * pixels;
  float reach = clamp(TILE * 0.02, 0.7, 1.7) * RATIO;
  // A dark keyline keeps a pale outline visible on snow.
  vec4 color = over(vec4(vInk.rgb, 1.0) * vStyle.y * step(away, 0.0), vec3(0.05, 0.05, 0.12), 0.6 * unit(reach + RATIO + 0.5 - abs(away)));
  gl_FragColor = over(color, vInk.rgb, unit(reach + 0.5 - abs(away))) * vInk.a;
}
