// 1 on a seam and 0 away from it. However small the tiles are, it stays about a pixel wide.
float seam(vec2 local, float width) {
  // Near a side this is the distance to it.
  vec2 arch = local - local * local;
  return unit(1.0 - min(arch.x, arch.y) / (width + 2.2 * vPixel));
}
