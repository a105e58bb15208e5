// The lit picture of sky and land. The terrain's horizon.glsl gives `bent` and `land`, for what moves in it.
varying vec3 vLight;
varying vec4 vPlace;
varying vec3 vPoint;

void main() {
  vec3 color = land(texture2D(uMap, bent(vPlace.xy, vPoint.xy, vPoint.z)).rgb, vPoint.xy, vPoint.z);
  float shadow = max(0.0, 1.0 - dot(vPlace.zw, vPlace.zw)) * unit(vPoint.y / 120.0 - 3.9) * LAND_SHOWN;
  gl_FragColor = vec4(color * (vLight - shadow * vec3(0.29, 0.27, 0.12)), 1.0);
}
