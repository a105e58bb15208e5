varying vec4 vPlace;
varying vec3 vLight;
varying vec3 vShade;
varying vec4 vLife;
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
  float life = mix(vLife.x, vLife.y, middle);
  vec3 color = shadeFloor(sheet, life, vPlace.zw, vReach.zw);
#ifdef CHANGING
  // A ring of light runs ahead of new growth.
  color += vLife.w * unit(1.0 - abs(life - 0.45 + grain) * 5.0) * vec3(0.08, 0.26, 0.04);
  // Fire browns the ground, and then leaves ash and char.
  float burn = unit((vLife.z + grain * 1.6) * 2.0 - 0.55) * unit(vLife.z * 9.0);
  color *= 1.0 - burn * vec3(0.05, 0.25, 0.35);
  color = mix(color, vec3(0.5, 0.4, 0.4) * (color.g + 0.05), burn * burn);
#endif
  gl_FragColor = vec4(color * mix(vLight, vShade, turfShadow(grain)), 1.0);
}
