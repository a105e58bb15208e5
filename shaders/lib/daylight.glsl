// The hour's light on the field. src/stage/daylight.ts fills it. In Night mode it is white, with no sun.
uniform vec4 uHour[5];

// What full sun and full shade multiply a colour by.
#define SUNLIGHT uHour[0].rgb
#define SHADELIGHT uHour[1].rgb
// How brightly lamps and windows burn: 0 at noon, 1 at dusk.
#define LAMPS uHour[0].w
// A shadow's length for each unit of its caster's height: about 0.6 at noon, and 2 under a low sun.
#define SHADOW_LENGTH uHour[1].w
// What full sun adds for a colour's green, and how much of the sun reaches black.
#define GILDING uHour[2].rgb
#define SUN_ON_BLACK uHour[2].w
// The way that shadows fall, as a unit vector in the field's own axes.
#define SHADOW_WAY uHour[3].xy
// From -1, when the sun is on the screen's left, to 1.
#define SUN_SIDE uHour[3].z
// How much the air over hot ground wavers, from 0 to 1.
#define HEAT uHour[3].w
// The sky's colour, for water and ice to mirror.
#define SKYLIGHT uHour[4].rgb

// How much each channel of a colour draws the sun.
const vec3 TAKES_SUN = vec3(0.6, 1.35, -0.76);

// `color` under the hour's light. `sun` is how much of it arrives: 1 in the open, 0 in a cast shadow.
// A low sun gilds what is pale and warm, and leaves what is dark or blue to the sky. So greens and water keep
// their colour, and closed and open ground their contrast. A premultiplied colour may be given. Digits never are.
vec3 sunlit(vec3 color, float sun) {
  float reached = sun * unit(dot(color, TAKES_SUN) + SUN_ON_BLACK);
  return color * mix(SHADELIGHT, SUNLIGHT, reached) + GILDING * (reached * color.g);
}

// What `sunlit` makes of white. What gives its own light is divided by it, and so keeps its colour.
vec3 fullSun() {
  return SUNLIGHT + GILDING;
}
