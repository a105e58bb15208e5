// What every shader shares. src/stage/uniform-slots.ts names the same places.
uniform vec4 uFrame[8];
uniform vec4 uScene[7];

#define ORIGIN uFrame[0].xy
#define TILE uFrame[0].z
#define TIME uFrame[0].w
#define AGE uFrame[1].x
#define GUST uFrame[1].y
#define WILDLIFE_TIME uFrame[1].z
#define DUSK uFrame[1].w
#define NIGHT_LIGHT uFrame[2].xyz
#define FLASH uFrame[2].w
#define RING uFrame[3]
#define PARALLAX uFrame[4].xy
#define FADE uFrame[4].z
#define MOTION uFrame[4].w
#define NIGHT uFrame[5].x
#define GROWTH uFrame[5].yzw
// The point of the field that the pointer presses on, and how hard; the cell that it is over, or -1.
#define POINTER uFrame[6].xyz
#define POINTED_CELL uFrame[6].w
// A victory's wave: where it began, its age, and the seconds that it takes for each cell.
#define WAVE uFrame[7]

#define SCREEN uScene[0].xy
#define FLIP uScene[0].z
#define RATIO uScene[0].w
#define AXES uScene[1]
#define FIELD uScene[2].xy
#define OVERHEAD uScene[2].z
#define MARK_SCALE uScene[2].w
#define WIND uScene[3].xyz
#define SEED uScene[3].w
#define SUN uScene[4].xy
#define PLIANCY uScene[4].z
#define SHADE uScene[5].rgb
// The left, top, right and bottom of what a panel hides of the screen.
#define HIDDEN uScene[6]

const float TURN = 6.2831853;
const float PERIOD = 600.0;
const float LIFT = 0.07;
const float VERGE = 0.75;

// Runs from 0 to 1 about `hertz` times a second. A whole number of runs fits the clock, which wraps unseen.
float cycle(float hertz) {
  return fract(TIME / PERIOD * floor(hertz * PERIOD + 0.5));
}

float phase(float hertz) {
  return TURN * cycle(hertz);
}

float unit(float value) {
  return clamp(value, 0.0, 1.0);
}

// From 0 at `from` to 1 at `to`, smoothly. Unlike the built-in function, it is defined whichever is greater.
float ease(float from, float to, float value) {
  float share = unit((value - from) / (to - from));
  return share * share * (3.0 - 2.0 * share);
}

// Whether a number is one of the constants that the script defines, such as BEHAVIOUR_WAVE.
bool is(float value, float constant) {
  return abs(value - constant) < 0.5;
}

// By day, dusk dims what is behind the field, so that fireworks show.
vec3 fireworksDimming() {
  return 1.0 - DUSK * vec3(0.54, 0.64, 0.42);
}

// Two numbers from 0 to 1 for a point of a lattice, without sines, which differ between GPUs.
vec2 hash(vec2 point) {
  vec3 mixed = fract(point.xyx * vec3(0.1371, 0.1193, 0.0877) + 0.31);
  mixed += dot(mixed, mixed.yzx + 27.19);
  return fract((mixed.xx + mixed.yz) * mixed.zy);
}

#include daylight.glsl
