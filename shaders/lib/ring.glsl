// The crest of the ring that a blast or a chord sends through the ground.
float ringAt(vec2 point) {
  float crest = unit(1.0 - abs(distance(point, RING.xy) - RING.z * (3.0 + 7.0 * RING.w)) * 0.7);
  return crest * crest * RING.w * unit(1.0 - RING.z * (1.9 - RING.w));
}
