varying vec2 vUv;
varying vec4 vTint;
varying vec4 vKind;
varying vec2 vRoom;
varying float vOwnColor;

void main() {
  vec4 color = texture2D(uMap, vUv);
  // A shadow is the sprite's outline, and ends where the ground does.
  color.rgb = mix(mix(sunlit(color.rgb, 1.0), color.rgb, vOwnColor), color.aaa, vKind.w);
  color *= vTint * step(0.0, min(vRoom.x, vRoom.y));
  gl_FragColor = mix(color, shadeMine(color, vKind.x, vKind.y), vKind.z);
}
