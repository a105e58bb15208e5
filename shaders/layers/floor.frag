varying vec4 vPlace;
varying vec3 vLight;
varying vec3 vShade;
varying vec3 vLife;
varying vec4 vReach;
varying vec3 vWalls;

// 1 where the ray to the sun meets turf. `grain` frays the shadow's end.
float turfShadow(float grain) {
  vec2 near = clamp((1.0 + grain - vReach.xy) * 4.0, 0.0, 1.0);
  float side = unit((vReach.y - vReach.x) * 3.0 + 0.5);
  return max(mix(vWalls.y * near.y, vWalls.x * near.x, side), vWalls.z * min(near.x, near.y));
}

void main() {
  // Its colour is the healed ground's, and its alpha the soil's shade.
  vec4 sheet = texture2D(uMap, vPlace.xy);
  vec2 arch = 4.0 * vPlace.zw * (1.0 - vPlace.zw);
  float middle = arch.x * arch.y;
  float grain = sheet.a - 0.5;
  vec3 color = shadeFloor(sheet, mix(vLife.x, vLife.y, middle), vPlace.zw, vReach.zw);
  float burn = unit((vLife.z - 0.4 * middle + grain) * 2.4 - 0.9);
  color = mix(color, vec3(0.3, 0.23, 0.2) * color.g, burn * 0.9);
  gl_FragColor = vec4(color * mix(vLight, vShade, turfShadow(grain)), 1.0);
}
