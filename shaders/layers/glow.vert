// The step between samples, and the brightness above which things glow.
attribute vec4 aPass;
varying vec2 vUv;
varying vec3 vPass;

void main() {
  vUv = aCorner;
  // In a dim hour less light is enough.
  vPass = vec3(aPass.xy, aPass.z * min(1.0, max(SUNLIGHT.r, SUNLIGHT.g) + 0.04) * (1.0 - 0.3 * NIGHT));
  gl_Position = vec4(aCorner * 2.0 - 1.0, 0.0, 1.0);
}
