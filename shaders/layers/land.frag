varying vec2 vUv;
varying vec3 vLight;
varying vec3 vLand;
// From the middle of the block's shadow, in its radii.
varying vec2 vShadow;

void main() {
  float shadow = ease(1.0, 0.1, dot(vShadow, vShadow)) * unit(vLand.y * 6.0 - 3.1);
  gl_FragColor = land(vUv, vLand.xy, vLand.z) * vec4(vLight * (1.0 - shadow * (0.07 + 1.7 * (1.0 - SHADE))), 1.0);
}
