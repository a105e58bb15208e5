#include ../lib/cell.glsl
#include ../lib/ground-varyings.glsl
#include ../lib/send-dunes.glsl
#include ../lib/turf-pose.glsl
#include ../lib/sunlight-on.glsl

// On the sheet, and in the cell.
varying vec4 vPlace;
// In the field, and the strength of the passing gust.
varying vec3 vField;
// The light in the sun, and how far the moon takes the colour out of things; and the light in the shade.
varying vec4 vLight;
varying vec3 vShade;

void main() {
  vec2 point = max(aCell.xy + aCorner, -VERGE);
  vec3 pose = turfPose();
  bool verge = min(aCell.x, aCell.y) < 0.0;
  // Each cell of grass is cut from its own part of the sheet. Snow and sand run on from cell to cell.
  vec2 cut = verge ? vec2(0.0) : hash(aCell.xy + SEED * 50.0) * PLIANCY;
  vPlace = vec4(onSheet(toPicture(point)) + cut, verge ? vec2(0.5) : aCorner);
  vField = vec3(point, gustAt(point) + 2.0 * ringAt(point));
  vPixel = 1.0 / (TILE * RATIO);
  vBeat = cycle(0.2);
  sendDunes(point);
  vec3 light = cellLight(aCorner);
  vec3 tinted = light * turfTint(aCell.xy, point) * tintOf(aCell.xy) * pose.z;
  vLight = vec4(tinted * sunlightOn(COLOR_CLOSED, 1.0), NIGHT * unit(0.85 - light.r));
  vShade = tinted * SHADELIGHT;
  gl_Position = fromPicture(onGround(point + (aCorner - 0.5) * (pose.x - 1.0)) - vec2(0.0, pose.y));
}
