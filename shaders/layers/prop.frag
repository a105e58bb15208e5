// On the sheet, and 1 for a shadow, which is the sprite's outline.
varying vec3 vUv;
varying vec4 vTint;

void main() {
  vec4 color = texture2D(uMap, vUv.xy);
  gl_FragColor = vec4(mix(color.rgb, color.aaa, vUv.z), color.a) * vTint;
}
