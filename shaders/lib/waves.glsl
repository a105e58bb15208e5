// Four waves from -1 to 1, for phases in turns: nearly sines, and much cheaper.
vec4 waves(vec4 turns) {
  vec4 ramps = abs(fract(turns) * 4.0 - 2.0) - 1.0;
  return ramps * (1.5 - 0.5 * ramps * ramps);
}

// 1 where a distance in cells is positive and 0 where it is negative, with an edge about a pixel wide.
float within(float room) {
  return unit(room * (0.4 / vPixel) + 0.5);
}
