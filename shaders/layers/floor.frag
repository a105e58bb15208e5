varying vec4 vPlace;
varying vec2 vPoint;
varying vec3 vLight;
varying vec4 vSides;
varying vec4 vCorners;

void main() {
  vec2 local = vPlace.zw;
  vec4 near = max(1.0 - vec4(local.x, 1.0 - local.x, local.y, 1.0 - local.y) * vec4(2.7, 3.4, 3.6, 3.4), 0.0);
  vec4 shadows = max(near * vSides, near.xyxy * near.zzww * vCorners);
  float shadow = max(max(shadows.x, shadows.y), max(shadows.z, shadows.w));
  vec3 color = shadeFloor(vPlace.xy, local, vPoint);
  gl_FragColor = vec4(sunlit(color, 1.0 - shadow) * vLight * (1.0 - shadow * 0.2), 1.0);
}
