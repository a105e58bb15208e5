// The hour's colours behind the field. src/stage/daylight.ts fills them from a terrain's palette.
uniform vec4 uSky[13];

#define STARS uSky[0].w
#define SUN_PLACE vec2(uSky[1].w, uSky[2].w)
#define RAYS uSky[3].w
#define GLOW uSky[4].rgb
#define GLOW_REACH uSky[4].w
#define SUN_COLOR uSky[5].rgb
// In glow reaches.
#define SUN_RADIUS uSky[5].w
#define CLOUD_LIT uSky[6].rgb
#define CLOUD_OPACITY uSky[6].w
#define CLOUD_SHADED uSky[7].rgb
#define LAND_SHEEN uSky[7].w
#define LAND_SUN uSky[8].rgb
#define LAND_WASH uSky[8].w
#define LAND_SHADE uSky[9].rgb
#define MIST_BANKS uSky[9].w
#define MIST uSky[10].rgb
#define MIST_VEIL uSky[10].w
// How much each of three suns counts: low on the left, high, and low on the right.
#define SUN_SHARES uSky[11].xyz
// From 0 to 1 as the land comes out of the mist, and how much of its sheet's width is painted.
#define LAND_SHOWN uSky[12].x
#define LAND_REACH uSky[12].y
