#include ../lib/cell.glsl
#include ../lib/ground-varyings.glsl
#include ../lib/plots.glsl
#include ../lib/send-sunlight.glsl

// In the cell, and on the water, where x runs across the screen and y away from the player.
varying vec4 vPlace;
// How full of water the cell and its eight neighbours are.
varying vec3 vBehind;
varying vec3 vBeside;
varying vec3 vAhead;

vec3 levelsOf(vec4 row) {
  vec4 left = 1.0 - clamp(plotAges(row) / SECONDS_HEAL, 0.0, 1.0);
  return (plotsAre(row, PLOT_POOL, PLOT_POOL) * (1.0 - left * left)).xyz;
}

void main() {
  vec2 local = mix(vec2(aCell.w, aBehind.w), vec2(aBeside.w, aAhead.w), aCorner);
  vec2 point = aCell.xy + local;
  vPlace = vec4(local, toPicture(point) * mix(vec2(1.0, 0.5 / AXES.w), vec2(0.6), OVERHEAD));
  sendSunlight(vec4(cellLight(local) * (1.02 + ringAt(point) * 0.3), 1.0), 1.0);
  vPixel = 1.0 / (TILE * RATIO);
  vBeat = cycle(0.01) * MOTION;
  vBehind = levelsOf(aBehind);
  vBeside = levelsOf(aBeside);
  vAhead = levelsOf(aAhead);
  vec2 top = mix(onGround(aCell.xy), onGround(aCell.xy + vec2(1.0, 0.0)), local.x);
  vec2 bottom = mix(onGround(aCell.xy + vec2(0.0, 1.0)), onGround(aCell.xy + 1.0), local.x);
  gl_Position = fromPicture(mix(top, bottom, local.y));
}
