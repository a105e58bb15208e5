varying vec2 vPoint;
// Where the real field has this point.
varying vec2 vOnScreen;
// The map's pixels in a cell, and in a pixel of the real field.
varying vec2 vScale;

void main() {
  vec2 beyond = max(-vPoint, vPoint - FIELD) * vScale.x;
  float rim = length(max(beyond, 0.0));
  vec2 unseen = max(-vOnScreen, vOnScreen - SCREEN) * vScale.y;
  float away = max(unseen.x, unseen.y);
  vec3 color = texture2D(uMap, clamp(vPoint, vec2(0.5), FIELD - 0.5) / 100.0).rgb * (away < 0.0 ? 1.0 : 0.72);
  color = mix(color, vec3(0.08, 0.09, 0.15), max(unit(rim * 2.0), unit(2.2 - abs(away)) * 0.7));
  color = mix(color, vec3(1.0), max(unit(1.8 - abs(away) * 1.5), unit(1.3 - abs(rim - 1.4) * 1.5) * 0.85));
  gl_FragColor = vec4(color, 1.0) * max(unit(3.2 - rim), unit(1.0 - rim / 9.0) * 0.4);
}
