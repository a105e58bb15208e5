varying vec2 vPoint;
varying vec2 vSun;

vec3 nightSky() {
  vec3 color = ramp(rgb(5, 8, 26), rgb(14, 24, 60), rgb(44, 62, 108), vPoint.y * 1.9);
  color += rgb(70, 90, 140) * glow(vPoint, vSun, 0.075) + stars(vPoint) * unit(1.2 - vPoint.y * 2.0);
  float crescent = disc(vPoint, vSun, 0.036) * (1.0 - 0.93 * disc(vPoint, vSun + vec2(0.016, -0.008), 0.032));
  return mix(color, rgb(240, 244, 255), crescent);
}

void main() {
  vec3 color;
  if (NIGHT > 0.5) color = nightSky();
  else color = sky(vPoint, vSun) * evening();
  gl_FragColor = vec4(color + FLASH * vec3(0.12, 0.08, 0.03), 1.0);
}
