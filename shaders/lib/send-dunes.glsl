// The way across the dunes, in dunes; their size from 0 to 1; and the share of one that is its lee.
varying vec3 vDunes;
// The phase of the heat's waves, and their strength; and how many grooves would fit across a cell.
varying vec3 vSand;

// The slow part of dunes or drifts, which dunes.glsl finishes at each pixel.
void sendDunes(vec2 point) {
  vec4 bends = waves(point.x * vec4(0.17, 0.11, -0.07, 0.23) + point.y * vec4(-0.13, -0.31, 0.19, 0.03) + SEED * 9.0);
  // The lee is a crescent, which narrows to nothing where its dune ends.
  float size = unit(0.72 + 0.25 * bends.z + 0.4 * bends.w);
  float along = dot(point, vec2(0.2, 0.36)) + dot(bends.xyz, vec3(0.25, 0.09, 0.2));
  vDunes = vec3(along, size, 0.04 + size * (0.42 + 0.05 * SHADOW_LENGTH));
  vSand = vec3((point.x + point.y) * 1.5 + cycle(0.9), HEAT * MOTION, 1.0 / (0.022 + 2.0 / (TILE * RATIO)));
}
