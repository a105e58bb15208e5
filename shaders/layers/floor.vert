#include ../lib/cell.glsl
#include ../lib/ground-varyings.glsl
#include ../lib/plots.glsl
#include ../lib/sunlight-on.glsl

// How far each corner is burnt, and since when, told as a plot is.
attribute vec4 aScars;
// On the sheet, and in the cell.
varying vec4 vPlace;
// The light in the sun, and what the shade adds to that.
varying vec3 vLight;
varying vec3 vShade;
// How far the ground has healed at the cell's corner, 16 times what its middle adds to that, how far it is burnt, and how fast it grows.
varying vec4 vLife;
varying vec3 vShadow;
varying vec2 vPoint;

// From 0 to 1 as each of four plots heals, and back as it withers.
vec4 lifeOf(vec4 plots) {
  vec4 ages = plotAges(plots);
  vec4 healing = plotsAre(plots, PLOT_HEALED, PLOT_POOL) * ages / SECONDS_HEAL;
  return clamp(healing + plotsAre(plots, PLOT_BARE, PLOT_BARE) * (1.0 - ages / SECONDS_WITHER), 0.0, 1.0);
}

// The cell's neighbours towards a corner: across the x side, across the y side, and across the corner. Then itself.
vec4 towards(vec2 corner) {
  vec3 row = mix(aBehind.xyz, aAhead.xyz, corner.y);
  return vec4(mix(aBeside.x, aBeside.z, corner.x), row.y, mix(row.x, row.z, corner.x), aBeside.y);
}

// The shadow of the turf across the cell's two sunward sides, and across the corner between them. Whichever of the
// three stand, its outline is the lesser or the greater of two slopes. The third number is 1 for the lesser, and
// -1 for the greater, which is sent as the lesser of their opposites.
vec3 turfShadow() {
  vec2 sunward = step(SHADOW_WAY, vec2(0.0));
  vec4 walls = plotsAre(towards(sunward), PLOT_TURF, PLOT_TURF);
  vec2 span = max(abs(SHADOW_WAY), 0.08) * SHADOW_LENGTH * (0.15 + 0.08 * PLIANCY) + 0.07;
  vec2 near = 2.0 - 4.0 * abs(aCorner - sunward) / span;
  float side = (near.x - near.y) * 0.75;
  if (walls.x * walls.y > 0.5) return vec3(-near, -1.0);
  if (walls.x > 0.5) return vec3(near.x, walls.z > 0.5 ? near.x : side - 1.5, 1.0);
  if (walls.y > 0.5) return vec3(near.y, walls.z > 0.5 ? near.y : -side - 1.5, 1.0);
  return vec3(walls.z > 0.5 ? near : vec2(-4.0), 1.0);
}

void main() {
  vec2 point = aCell.xy + aCorner;
  vec4 plots = towards(aCorner);
  vec4 open = plotsAre(plots, PLOT_BARE, PLOT_POOL);
  vec4 life = lifeOf(plots);
  // Life starts in the middle of a cell, and reaches its corners later.
  float corner = dot(clamp(life * 1.6 - 0.6, 0.0, 1.0), open) / dot(open, vec4(1.0));
  corner += (hash(point + SEED * 40.0).x - 0.5) * corner * (1.0 - corner);
  vec4 burns = floor(aScars / PLOT_SPAN) / PLOT_SCAR_STEPS * clamp(plotAges(aScars) * 3.0, 0.0, 1.0);
  vec4 growth = 4.0 * life * (1.0 - life) * plotsAre(plots, PLOT_HEALED, PLOT_HEALED) * MOTION;
  vLife = vec4(corner, 16.0 * (unit(life.w * 1.5) - corner), atCorner(burns, aCorner), growth.w);
  vShadow = turfShadow();
  vPoint = point;
  vPixel = 1.0 / (TILE * RATIO);
  vBeat = cycle(0.2);

  // Whole cells of the sheet, so that what is baked along the grid stays on it.
  vPlace = vec4(onSheet(toPicture(point + floor(SEED * vec2(8.0, 64.0)))), aCorner);
  float walled = dot(plotsAre(plots, PLOT_TURF, PLOT_TURF), vec4(0.025));
  vLight = cellLight(aCorner) * (1.005 + 0.03 * mod(aCell.x + aCell.y, 2.0) - walled);
  vLight *= 1.0 + ringAt(point) * 0.3 + growth.w * 0.05 + corner * (0.05 * gustAt(point) + patchesAt(point) * vec3(0.05, 0.015, -0.03));
  vShade = vLight * SHADELIGHT;
  // What grows takes less of the hour's hue than soil does, so that it stays apart from it.
  vec3 sun = sunlightOn(mix(COLOR_OPEN, COLOR_HEALED, corner), 1.0);
  vLight *= mix(sun, vec3(dot(sun, vec3(0.3, 0.6, 0.1))), 0.45 * corner);
  // The sky's blue may outshine the sun's on pale ground. On dark ground it would glow.
  vShade = min(vShade - vLight, vLight * 0.4 * COLOR_OPEN.r);
  // Behind a victory's wave the won island's ground hides it.
  gl_Position = waveAge(aCell.xy + 0.5) > 0.2 ? vec4(0.0, 0.0, 0.0, 1.0) : fromPicture(onGround(point));
}
