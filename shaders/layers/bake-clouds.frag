// Four clouds, each a heap of billows: two tall ones over two flat ones. Alpha is the density, and the colours
// are how much light comes from a low sun on the left, a high one, and a low one on the right.
varying vec2 vUv;

void main() {
  vec2 slot = floor(vUv * 2.0);
  vec2 point = (fract(vUv * 2.0) - vec2(0.5, 0.78)) * vec2(2.0, 0.84);
  // Small billows on the large ones.
  vec4 billow = pebbles(vUv, vec2(34.0, 15.0));
  float wisp = noise(vUv, vec2(90.0, 44.0)) + noise(vUv, vec2(22.0, 40.0)) - 1.0;
  float bulge = 0.03 * (0.3 - dot(billow.xy, billow.xy));
  float tallest = mix(1.0, 0.55, slot.y);
  float total = 1e-9;
  vec2 facing = vec2(0.0);
  float reach = -1.0;
  for (int puff = 0; puff < 15; puff++) {
    vec2 chance = hash(vec2(float(puff) * 3.0, 7.0 + slot.x * 13.0 + slot.y * 29.0));
    float across = float(puff) / 7.0 - 1.0;
    float tall = (1.0 - abs(across) * 0.9) * tallest;
    float radius = 0.055 + tall * (0.13 + 0.11 * chance.x);
    float lift = tall * 0.36 * chance.y;
    vec2 offset = (point - vec2(across * 0.78, -radius * 0.3 - lift)) * vec2(0.55 + 0.45 * tall, 1.0);
    float inner = radius - length(offset);
    // Lower billows stand in front.
    float weight = exp(34.0 * (sqrt(max(0.0, inner * radius)) - 0.55 * lift) + 70.0 * min(0.0, inner));
    total += weight;
    facing += weight * offset / radius;
    reach = max(reach, inner);
  }
  reach += bulge;
  facing = facing / total + billow.xy * 0.55 * ease(0.0, 0.6, billow.z) * unit(-point.y * 6.0) + wisp * 0.06;
  float height = -point.y / tallest;
  float edge = 0.2 * ease(0.07, 0.0, reach);
  vec3 light = vec3(
    0.3 + edge - 0.55 * facing.x - 0.3 * facing.y - 0.25 * point.x + 0.5 * height,
    0.34 - 0.26 * facing.x - 0.42 * facing.y + 0.95 * height,
    0.26 + edge + 0.6 * facing.x - 0.28 * facing.y + 0.25 * point.x + 0.4 * height + 0.6 * ease(0.08, -0.08, height)
  );
  float density = ease(-0.008, 0.022, reach + wisp * 0.012) * ease(0.1, -0.05, point.y + wisp * 0.035);
  gl_FragColor = vec4(clamp(light, 0.0, 1.0), 1.0) * density;
}
