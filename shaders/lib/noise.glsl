// Noise for bakes. Each takes a point from 0 to 1 and a whole number of cells each way, and tiles.

float noise(vec2 uv, vec2 cells) {
  vec2 corner = floor(uv * cells);
  vec2 part = smoothstep(0.0, 1.0, uv * cells - corner);
  vec2 near = mod(corner, cells) + cells;
  vec2 far = mod(corner + 1.0, cells) + cells;
  float top = mix(hash(near).x, hash(vec2(far.x, near.y)).x, part.x);
  return mix(top, mix(hash(vec2(near.x, far.y)).x, hash(far).x, part.x), part.y);
}

float fractal(vec2 uv, vec2 cells) {
  return 0.55 * noise(uv, cells) + 0.3 * noise(uv, cells * 2.0) + 0.15 * noise(uv, cells * 5.0);
}
