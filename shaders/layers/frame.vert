// A rounded outline on the ground, between two points of the field.
attribute vec4 aBox;
// Its height, the radius of its corners, the opacity of its fill, and whether it breathes.
attribute vec4 aStyle;
attribute vec4 aInk;
varying vec4 vBox;
varying vec2 vStyle;
varying vec4 vInk;

void main() {
  vec2 reach = (aBox.zw - aBox.xy) * 0.5;
  vec2 offset = (aCorner * 2.0 - 1.0) * (reach + 0.16);
  vBox = vec4(offset, reach - aStyle.w * MOTION * 0.025 * (1.0 + sin(phase(0.8))));
  vStyle = aStyle.yz;
  vInk = aInk;
  gl_Position = fromPicture(toPicture(aBox.xy + reach + offset) - vec2(0.0, aStyle.x));
}
