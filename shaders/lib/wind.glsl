// From 0 to 1: bands of wind that travel over the field.
float gustAt(vec2 point) {
  float along = dot(point, WIND.xy);
  float across = dot(point, vec2(-WIND.y, WIND.x));
  float band = 0.5 + 0.5 * sin(along * 0.75 + 1.3 * sin(across * 0.45 + phase(0.04)) - phase(0.36));
  return band * band * (0.35 + GUST);
}

// How far things lean to the right. Each cell has its own phase.
float swayAt(vec2 point, vec2 cell) {
  float own = sin(phase(0.62) + hash(cell).x * TURN);
  float blown = ringAt(point) * sign(toPicture(point - RING.xy).x);
  return (0.45 * own * (0.4 + WIND.z) + gustAt(point)) * (0.4 + 0.6 * MOTION) + 2.5 * blown;
}
