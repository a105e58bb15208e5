varying vec2 vUv;
varying vec4 vTint;
// How far down the sprite this is, the prop's own chance, and 1 on a mine.
varying vec3 vMine;

void main() {
  vec4 color = texture2D(uMap, vUv);
  color = vec4(sunlit(color.rgb, 1.0), color.a) * vTint;
  gl_FragColor = mix(color, shadeMine(color, vMine.x, vMine.y), vMine.z);
}
