// See send-dunes.glsl.
varying vec3 vDunes;
varying vec3 vSand;

// Dunes or drifts that run across the cells: their height from 0 to 1, and how far a point lies in the lee
// of a crest. `rough`, about 0, frays the crests.
vec2 dunes(float rough) {
  float along = fract(vDunes.x + rough);
  float down = unit(1.0 - along / vDunes.z);
  float rise = unit((along - vDunes.z) / (1.0 - vDunes.z));
  return vDunes.y * vec2(down * down + rise * rise, down * (2.0 - down) * unit(along * 50.0));
}

// The seams of ground that heaps up: a groove that rides over the dunes, as its shaded and its lit side.
vec2 groove(vec2 local, float rise) {
  vec2 beside = (fract(local + (rise + 0.5)) - 0.5) * vSand.z;
  vec4 away = abs(vec4(beside, beside - 1.3));
  return clamp(1.0 - min(away.xz, away.yw), 0.0, 1.0);
}
