// Four clouds, each a heap of spheres: red is how much light a pixel gets, and alpha is its density.
varying vec2 vUv;

void main() {
  vec2 slot = floor(vUv * 2.0);
  vec2 point = (fract(vUv * 2.0) - vec2(0.5, 0.76)) * vec2(2.0, 1.0);
  vec2 wisps = vec2(fractal(vUv, vec2(30.0, 15.0)), fractal(vUv + 0.37, vec2(30.0, 15.0))) - 0.5;
  point += wisps * 0.07;
  float total = 0.0;
  float light = 0.0;
  float reach = -1.0;
  for (int puff = 0; puff < 22; puff++) {
    vec2 chance = hash(vec2(float(puff) * 3.0, 7.0 + slot.x * 13.0 + slot.y * 29.0));
    float across = float(puff) / 21.0 * 2.0 - 1.0;
    float tall = pow(1.0 - abs(across) * 0.93, 1.1);
    float radius = 0.05 + tall * (0.08 + 0.14 * chance.x);
    vec2 offset = point - vec2(across * 0.8, -radius * 0.35 - tall * 0.4 * chance.y);
    float inner = radius - length(offset);
    float weight = exp(34.0 * (sqrt(max(0.0, radius * radius - dot(offset, offset))) - 0.3 * tall * chance.y) + 60.0 * min(0.0, inner)) + 1e-20;
    total += weight;
    light += weight * dot(offset / radius, vec2(-0.42, -0.6));
    reach = max(reach, inner);
  }
  float shade = unit(0.44 + 0.42 * light / total - point.y * 1.05 - point.x * 0.1);
  float density = smoothstep(-0.012, 0.03, reach) * ease(0.1, -0.05, point.y);
  gl_FragColor = vec4(shade * density, 0.0, 0.0, density);
}
