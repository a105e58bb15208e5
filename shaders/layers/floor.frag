varying vec4 vPlace;
varying vec3 vLight;
varying vec3 vShade;
varying vec4 vLife;
varying vec3 vShadow;
varying vec2 vPoint;

void main() {
  // Its colour is the healed ground's, and its alpha the soil's shade.
  vec4 sheet = texture2D(uMap, vPlace.xy);
  vec2 arch = vPlace.zw - vPlace.zw * vPlace.zw;
  float grain = sheet.a - 0.5;
  float life = vLife.x + vLife.y * arch.x * arch.y;
  vec3 color = shadeFloor(sheet, life, vPlace.zw, vPoint);
#ifdef CHANGING
  // A ring of light runs ahead of new growth.
  color += vLife.w * unit(1.0 - abs(life - 0.45 + grain) * 5.0) * vec3(0.08, 0.26, 0.04);
  // Fire browns the ground, and then leaves ash and char.
  float burn = unit((vLife.z + grain * 1.6) * 2.0 - 0.55) * unit(vLife.z * 9.0);
  color *= 1.0 - burn * vec3(0.05, 0.25, 0.35);
  color = mix(color, vec3(0.5, 0.4, 0.4) * (color.g + 0.05), burn * burn);
#endif
  // The grain frays the shadow's end.
  float shadow = unit(min(vShadow.x, vShadow.y) * vShadow.z + 4.0 * sheet.a);
  gl_FragColor = vec4(color * (vLight + vShade * shadow), 1.0);
}
