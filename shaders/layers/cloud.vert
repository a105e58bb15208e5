// Where it starts across the screen, its height, how near it is, and which of the four it is.
attribute vec4 aCloud;
attribute vec4 aLit;
attribute vec4 aShaded;
varying vec2 vUv;
varying vec4 vLit;
varying vec3 vShaded;

void main() {
  float near = aCloud.z;
  float width = sqrt(SCREEN.x * SCREEN.y) * mix(0.24, 0.42, near);
  float across = fract(aCloud.x + cycle((0.0017 + 0.0034 * near) * (0.6 + WIND.z)));
  vec2 middle = vec2(mix(-0.6 * width, SCREEN.x + 0.6 * width, across), aCloud.y * SCREEN.y);
  middle += PARALLAX * width * vec2(0.1, 0.04) * (0.4 + near);
  vUv = (aCorner + vec2(mod(aCloud.w, 2.0), floor(aCloud.w / 2.0))) * 0.5;
  vLit = vec4(aLit.rgb * distantLight() * (1.0 + 0.4 * NIGHT), 1.0) * aLit.a;
  vShaded = aShaded.rgb * distantLight() * aLit.a;
  gl_Position = fromScreen(middle + (aCorner - 0.5) * vec2(width, width * 0.5) * sign(aLit.a));
}
