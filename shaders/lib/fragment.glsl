#include uniforms.glsl
#include noise.glsl
#include materials.glsl
#include heavens.glsl

uniform sampler2D uMap;

// A pixel of a cell's top face.
struct Spot {
  // On the baked texture.
  vec2 uv;
  // In the cell, from 0 to 1.
  vec2 local;
  // In the field, in cells.
  vec2 point;
  // How far plants lean, and the strength of the passing gust.
  float sway;
  float gust;
};

// The distance to the cell's nearest side, in cells.
float toSeam(vec2 local) {
  vec2 room = min(local, 1.0 - local);
  return min(room.x, room.y);
}

// 1 on a seam and 0 away from it. However small the tiles are, it stays about a pixel wide.
float seam(vec2 local, float width) {
  return unit(1.0 - toSeam(local) / (width + 2.2 / (TILE * RATIO)));
}

// From -1 to 1: a cell's far sides catch the light and its near sides fall away, like a cushion.
float bevel(vec2 local) {
  vec2 centred = local * 2.0 - 1.0;
  vec2 slope = centred * centred * centred;
  return -dot(slope * abs(centred), vec2(0.6, 0.4));
}

// Grass whose pale tips lean further than its dark roots, and flash as a gust turns them over.
vec3 grass(Spot spot, vec3 sheen) {
  float height = texture2D(uMap, spot.uv - vec2(spot.sway * 0.006, 0.0)).g;
  vec3 color = texture2D(uMap, spot.uv - vec2(spot.sway * (0.002 + height * 0.008), 0.0)).rgb;
  color += sheen * (spot.gust * height * height);
  return color * (1.0 + 0.14 * bevel(spot.local) - seam(spot.local, 0.04) * (0.72 - 0.7 * color.g));
}
