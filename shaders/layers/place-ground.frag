// The island's map, on unit 0. Its channels are paths, groves, lamplight and shadows.
uniform mediump sampler2D uPlaceMap;
varying vec4 vPlace;
varying vec3 vLight;
varying vec2 vState;

void main() {
  vec4 sheet = texture2D(uMap, vPlace.xy);
  vec4 map = texture2D(uPlaceMap, vPlace.zw);
  float grain = sheet.a - 0.5;
  float grown = unit(vState.x * 1.2 - 0.4);
  float grove = unit((map.g * grown + grain * 0.55 - 0.3) * 3.2);
  vec3 color = PLACE_BASE + (PLACE_BASE.b > 0.0 ? sheet.rrr : sheet.rgb) * mix(PLACE_OPEN, PLACE_GROVE, grove);
  float paved = map.r * grown + grain * 0.22;
  vec3 path = mix(PLACE_KERB, PLACE_PATH, unit(paved * 9.0 - 4.7)) * (1.0 + grain * 0.34);
  float onPath = unit(paved * 16.0 - 6.4);
  color = mix(color, path, onPath);
  float shadow = map.a * grown;
  vec3 lit = sunlit(color, 1.0) * vLight * (1.0 - shadow * vec3(0.42, 0.34, 0.14));
  // The kerb glows where the lamps never go out.
  lit = mix(lit, color, onPath * PLACE_LAMPS * PLACE_LAMPS);
  lit += (color.g * 0.5 + 0.3) * (1.2 - lit) * PLACE_LAMP * (map.b * vState.y * 1.5);
  gl_FragColor = vec4(lit, 1.0) * unit(vState.x * 7.0 + grain);
}
