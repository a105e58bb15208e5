// The block's side: layers of earth over faceted rock that hangs in points. uv.y runs down it.
vec4 earth(vec2 uv, vec3 top, vec3 middle, vec3 deep, vec3 rock, float stony) {
  float depth = uv.y + 0.07 * (fractal(uv, vec2(5.0, 2.0)) - 0.5) * unit(uv.y * 7.0);
  float layer = depth * 17.0 + 1.6 * noise(uv, vec2(3.0, 6.0));
  vec3 color = ramp(top, middle, deep, (floor(layer) - 0.5) / 8.0) * (0.88 + 0.24 * hash(vec2(floor(layer), 3.0)).x);
  color *= 1.0 + 0.16 * ease(0.2, 0.0, fract(layer)) - 0.16 * smoothstep(0.7, 1.0, fract(layer));
  color *= 1.0 + 0.06 * relief(uv, vec2(70.0, 50.0)) + 0.1 * (noise(uv, vec2(300.0, 150.0)) - 0.5);
  color = withStones(color, uv, vec2(34.0, 22.0), stony, mix(rock * 1.5, middle, 0.3));

  vec4 shard = pebbles(uv + 0.012 * noise(uv, vec2(30.0, 16.0)), vec2(15.0, 5.0));
  float middleY = uv.y - shard.y / 5.0;
  vec3 facet = rock * (0.85 + 0.3 * shard.w) * (1.0 - 0.3 * shard.y - 0.13 * clamp(shard.x * 14.0, -1.0, 1.0));
  facet *= (0.55 + 0.45 * smoothstep(0.0, 0.12, shard.z)) * (1.0 + 0.05 * relief(uv, vec2(50.0, 20.0)));
  float bedrock = smoothstep(0.425, 0.432, depth);
  color = mix(color, facet * (0.55 + 0.45 * smoothstep(0.42, 0.52, depth)) * (1.35 - 0.75 * uv.y), bedrock);

  float points = abs(fract(uv.x * 9.0 + noise(uv, vec2(9.0, 1.0)) * 0.7) - 0.5) * 2.0;
  float bottom = 0.97 - 0.26 * noise(vec2(uv.x, 0.0), vec2(7.0, 1.0)) - 0.14 * points - 0.04 * noise(uv, vec2(60.0, 9.0));
  return vec4(color, 1.0) * ease(bottom, bottom - 0.008, mix(uv.y, middleY, 0.12));
}
