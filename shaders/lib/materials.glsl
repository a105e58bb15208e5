// Pieces that the terrains' bakes are made of.

vec3 rgb(int red, int green, int blue) {
  return vec3(red, green, blue) / 255.0;
}

vec3 ramp(vec3 low, vec3 middle, vec3 high, float share) {
  return mix(mix(low, middle, unit(share * 2.0)), high, unit(share * 2.0 - 1.0));
}

// Premultiplied `top` over `under`.
vec4 over(vec4 under, vec3 top, float alpha) {
  return mix(under, vec4(top, 1.0), alpha);
}

// Round stones, lit from the upper left, in about `share` of the cells.
vec3 withStones(vec3 ground, vec2 uv, vec2 cells, float share, vec3 stone) {
  vec4 cell = pebbles(uv, cells);
  float radius = (0.14 + 0.24 * fract(cell.w * 19.0)) * step(cell.w, share) * unit(cell.z * 5.0) + 0.001;
  vec2 offset = cell.xy / radius;
  ground *= 1.0 - 0.34 * smoothstep(1.35, 0.8, length(offset - vec2(0.22, 0.34)));
  vec3 lit = stone * (0.8 + 0.35 * fract(cell.w * 53.0)) * (1.0 - 0.22 * offset.x - 0.3 * offset.y);
  return mix(ground, lit, smoothstep(1.0, 0.82, length(offset)));
}

// How much a rough surface faces the light, from about -1 to 1.
float relief(vec2 uv, vec2 cells) {
  return (noise(uv + vec2(0.2, 0.3) / cells, cells) - noise(uv, cells)) * 3.0;
}

// The block's side: layers of earth over faceted rock that hangs in points. uv.y runs down it.
vec4 earth(vec2 uv, vec3 top, vec3 middle, vec3 deep, vec3 rock, float stony) {
  float depth = uv.y + 0.07 * (fractal(uv, vec2(5.0, 2.0)) - 0.5) * unit(uv.y * 7.0);
  float layer = depth * 17.0 + 1.6 * noise(uv, vec2(3.0, 6.0));
  vec3 color = ramp(top, middle, deep, (floor(layer) - 0.5) / 8.0) * (0.88 + 0.24 * hash(vec2(floor(layer), 3.0)).x);
  color *= 1.0 + 0.16 * smoothstep(0.2, 0.0, fract(layer)) - 0.16 * smoothstep(0.7, 1.0, fract(layer));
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
  return vec4(color, 1.0) * smoothstep(bottom, bottom - 0.008, mix(uv.y, middleY, 0.12));
}

// The low wall under a turf's front edge. spot.x runs along it, and spot.y down from the edge in tile widths.
vec4 wall(vec2 spot, vec3 top, vec3 foot) {
  vec2 uv = vec2(spot.x, spot.y * 5.0);
  vec3 color = mix(top, foot, unit(spot.y / LIFT)) * (1.0 + 0.12 * relief(uv, vec2(110.0, 14.0)));
  float bottom = LIFT + 0.002 + 0.012 * noise(uv, vec2(46.0, 1.0));
  return vec4(color, 1.0) * smoothstep(-0.004, 0.0, spot.y) * smoothstep(bottom + 0.004, bottom, spot.y);
}

// 1 in a band that starts just above an edge and hangs raggedly, by up to `reach`, below it.
float overhang(vec2 spot, float reach, float lumps) {
  float bottom = reach * (0.35 + 0.65 * noise(vec2(spot.x, 0.0), vec2(lumps, 1.0)));
  return smoothstep(-0.03, -0.004, spot.y) * smoothstep(bottom + 0.003, bottom - 0.003, spot.y);
}

// 1 in a band that heaps up raggedly, by up to `reach`, over a turf's far edge.
float heap(vec2 spot, float reach, float lumps) {
  return overhang(vec2(spot.x, -spot.y), reach, lumps);
}
