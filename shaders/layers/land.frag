// The sky and the land in one opaque pass. The terrain's horizon.glsl gives `sky`, `bent` and `land`.
varying vec3 vSky;
varying vec3 vLight;
varying vec4 vAway;
varying vec4 vPlace;
varying vec3 vState;

void main() {
  float squared = dot(vAway.xy, vAway.xy) + 0.0001;
  float glow = 1.0 / (1.0 + squared);
  vec2 ray = abs(fract(vAway.xy * inversesqrt(squared) * vec2(2.3, -1.7) + vState.y) - 0.5);
  glow *= 1.0 + RAYS * (1.0 - glow) * (3.6 * ray.x * ray.y - 0.3);
  vec3 air = mix(vSky, GLOW, glow);
  vec3 color = sky(air, vAway.xy, vState.y);
  // Whole strips take each branch alike, so a GPU really skips this one in the sky.
  if (vState.x > 0.5) {
    vec2 uv = bent(vPlace.xy, vPlace.zw, vState.z);
    vec4 ground = texture2D(uMap, uv).bgra;
    vec4 light = texture2D(uMap, uv + vec2(0.0, 0.5));
    float sun = dot(light.rgb, SUN_SHARES) * min(1.0, 0.4 + 0.6 * dot(vAway.zw, vAway.zw));
    vec3 lit = mix(ground.rgb, ground.ggg, LAND_WASH) * mix(LAND_SHADE, LAND_SUN, sun);
    lit = mix(land(lit, air, vPlace.zw, vState.z), MIST, MIST_VEIL + MIST_BANKS * ground.a * (1.0 - MIST_VEIL));
    // The sun itself shows only where there is nothing but air.
    color = mix(lit, mix(air, color, unit(light.a * 4.0 - 3.0)), mix(1.0, light.a, LAND_SHOWN));
  }
  gl_FragColor = vec4(color * vLight, 1.0);
}
