#include uniforms.glsl

attribute vec2 aCorner;

const vec3 MOONLIGHT = vec3(0.16, 0.21, 0.4);

vec2 toPicture(vec2 point) {
  return point.x * AXES.xy + point.y * AXES.zw;
}

vec4 fromScreen(vec2 pixel) {
  return vec4((pixel / SCREEN * 2.0 - 1.0) * vec2(1.0, FLIP), 0.0, 1.0);
}

vec4 fromPicture(vec2 point) {
  return fromScreen(ORIGIN + point * TILE);
}

vec2 turned(vec2 point, float angle) {
  return point * cos(angle) + vec2(-point.y, point.x) * sin(angle);
}

// The crest of the ring that a blast or a chord sends through the ground.
float ringAt(vec2 point) {
  float crest = unit(1.0 - abs(distance(point, RING.xy) - RING.z * (3.0 + 7.0 * RING.w)) * 0.7);
  return crest * crest * RING.w * unit(1.0 - RING.z * (1.9 - RING.w));
}

// A point of the field in the picture. New ground slides out of the old block, and rises to its level.
vec2 onBlock(vec2 point) {
  vec2 beyond = max(point - GROWTH.xy, 0.0);
  float sunk = unit(beyond.x + beyond.y) * 1.6 * GROWTH.z * (1.0 - GROWTH.z);
  return toPicture(point - beyond * GROWTH.z * GROWTH.z) + vec2(0.0, sunk);
}

// The same, heaved by the ring. The rim stays put, on the block.
vec2 onGround(vec2 point) {
  vec2 room = min(point, FIELD - point);
  return onBlock(point) - vec2(0.0, 0.16 * MOTION * ringAt(point) * unit(min(room.x, room.y)));
}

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

vec3 daylightAt(vec2 point) {
  vec2 middle = toPicture(point - FIELD * 0.5) / (0.16 * (FIELD.x + FIELD.y) * (1.0 + OVERHEAD));
  float sunward = clamp(dot(middle, normalize(SUN - vec2(0.5, 0.6))), -1.0, 1.0);
  vec2 sky = vec2(dot(point, WIND.xy), dot(point, vec2(-WIND.y, WIND.x))) + SEED * 90.0;
  float cloud = sin(sky.x * 0.31 - phase(0.025) + 1.4 * sin(sky.y * 0.27)) * sin(sky.y * 0.37 + phase(0.008));
  return 1.0 + (1.0 - SHADE) * (0.7 * sunward - 0.6 * smoothstep(0.25, 0.75, cloud));
}

// The light on a point. `seen` is 0 on a cell in the dark, and `lamp` is what lanterns give.
vec3 lightAt(vec2 point, float seen, float lamp) {
  float torch = 1.0 - smoothstep(TORCH.z * 0.35, TORCH.z * 1.42 + 0.01, distance(point, TORCH.xy));
  // Even at the pool's rim, a cell that can be seen is clearly lighter than one that cannot.
  torch = max(torch, 0.36 * seen * unit(torch * 8.0)) * unit(TORCH.z);
  float share = mix(0.22, 1.0, seen);
  vec3 night = MOONLIGHT * (1.0 + seen * 0.3) + DUSK * vec3(0.52, 0.54, 0.52);
  night += share * max(torch * vec3(0.84, 0.7, 0.34), lamp * vec3(0.9, 0.6, 0.16) * (1.0 - DUSK * 0.6));
  vec2 away = point - RING.xy;
  return mix(daylightAt(point) * (1.0 - DUSK * vec3(0.1, 0.16, 0.12)), night, NIGHT) + FLASH * vec3(1.2, 0.6, 0.2) / (1.0 + 0.14 * dot(away, away));
}

// The light on what is far from the field.
vec3 distantLight() {
  return mix(evening(), MOONLIGHT * vec3(1.1, 1.15, 1.3), NIGHT) + FLASH * vec3(0.16, 0.1, 0.04);
}

// The tint of a particle or a creature. What glows adds to the picture, and is never darkened.
vec4 looseTint(vec4 tint, float glows) {
  vec3 light = mix(vec3(1.0), vec3(0.42, 0.45, 0.58), NIGHT * (1.0 - glows));
  return vec4(tint.rgb * light, 1.0 - 0.35 * glows) * tint.a;
}

float atCorner(vec4 values, vec2 corner) {
  return mix(mix(values.x, values.y, corner.x), mix(values.z, values.w, corner.x), corner.y);
}

// The tint of a cell's turf: a checker, broad patches, and a darker verge.
vec3 turfTint(vec2 cell, vec2 point) {
  float checker = min(cell.x, cell.y) < 0.0 ? -0.8 : 0.72 * mod(cell.x + cell.y, 2.0) - 0.4;
  float patches = sin(point.x * 0.93 + SEED * 40.0 + sin(point.y * 0.71)) * sin(point.y * 0.83 + 2.0);
  return 1.0 + (checker + patches * 0.14) * (1.0 - SHADE) + checker * 0.02;
}

// Where a point of the picture is on the cover's and the floor's textures.
vec2 onSheet(vec2 point) {
  return point / mix(vec2(4.0, 2.31), vec2(5.2, 3.6), OVERHEAD);
}
