// The offset from the nearest of some scattered points, the distance to its border, and its own chance.
vec4 pebbles(vec2 uv, vec2 cells) {
  vec2 corner = floor(uv * cells);
  vec4 nearest = vec4(0.0, 0.0, 9.0, 0.0);
  float second = 9.0;
  for (int place = 0; place < 9; place++) {
    float row = floor((float(place) + 0.5) / 3.0);
    vec2 cell = corner + vec2(float(place) - row * 3.0, row) - 1.0;
    vec2 chance = hash(mod(cell, cells) + cells);
    vec2 offset = uv * cells - cell - chance;
    float reach = length(offset);
    second = min(second, max(reach, nearest.z));
    if (reach < nearest.z) nearest = vec4(offset, reach, fract(chance.x * 37.0 + chance.y * 11.0));
  }
  return vec4(nearest.xy, second - nearest.z, nearest.w);
}
