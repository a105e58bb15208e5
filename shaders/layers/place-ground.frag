// The island's map, on unit 0. Its channels are paths, groves, lamplight and shadows.
uniform mediump sampler2D uPlaceMap;
varying vec4 vPlace;
varying vec3 vLight;
varying vec3 vState;

void main() {
  vec4 sheet = texture2D(uMap, vPlace.xy);
  vec4 map = texture2D(uPlaceMap, vPlace.zw) * vState.yyzy;
  float grove = unit(map.g * 3.2 + sheet.a * 1.76 - 1.84);
  vec3 color = PLACE_BASE + (PLACE_BASE.b > 0.0 ? sheet.rrr : sheet.rgb) * mix(PLACE_OPEN, PLACE_GROVE, grove);
  float paved = map.r * 12.0 + sheet.a * 2.6 - 6.2;
  vec3 path = mix(PLACE_KERB, PLACE_PATH, unit(paved - 1.3)) * (0.83 + sheet.a * 0.34);
  color = mix(color, path, unit(paved));
  vec3 lit = color * vLight * mix(vec3(1.0), PLACE_SHADOW, map.a);
  lit += ((color.g * 0.8 + 0.45) * PLACE_LAMP * (1.2 - lit) - 0.3 * (1.0 - PLACE_LAMP) * lit) * map.b;
  gl_FragColor = vec4(lit, 1.0) * unit(vState.x + sheet.a - 0.5);
}
