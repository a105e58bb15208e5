// 1 in a band that starts just above an edge and hangs raggedly, by up to `reach`, below it.
float overhang(vec2 spot, float reach, float lumps) {
  float bottom = reach * (0.35 + 0.65 * noise(vec2(spot.x, 0.0), vec2(lumps, 1.0)));
  return smoothstep(-0.03, -0.004, spot.y) * ease(bottom + 0.003, bottom - 0.003, spot.y);
}

// 1 in a band that heaps up raggedly, by up to `reach`, over a turf's far edge.
float heap(vec2 spot, float reach, float lumps) {
  return overhang(vec2(spot.x, -spot.y), reach, lumps);
}
