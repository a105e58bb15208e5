// The lit picture of sky and land. The terrain's horizon.glsl gives `bent` and `land`, for what moves in it.
varying vec4 vLight;
varying vec4 vPlace;
varying vec3 vPoint;

void main() {
  vec3 color = land(texture2D(uMap, bent(vPlace.xy, vPoint.xy, vPoint.z)).rgb, vPoint.xy, vPoint.z);
  float shadow = unit(1.0 - dot(vPlace.zw, vPlace.zw)) * vLight.a;
  gl_FragColor = vec4(color * (vLight.rgb - shadow * vec3(0.29, 0.27, 0.12)), 1.0);
}
