#include ../lib/place-light.glsl

// A point of the field; then the way to a walk's next point, or the size of what lies flat.
attribute vec4 aPlace;
// The quad's left, top, right and bottom about its joint.
attribute vec4 aShape;
attribute vec4 aRegion;
// Its behaviour (a BEHAVIOUR_ constant), how many times a second that comes round, where it starts, and its amount.
attribute vec4 aBehaviour;
// Where it is joined on, in the picture. For a walk: its other stride on the sheet, and the shares of the walk
// between which this piece shows.
attribute vec4 aJoint;
// Whether it is lights, whether it glows, its delay after the wave, and how much lamplight reaches it.
attribute vec4 aStyle;
varying vec2 vUv;
varying vec4 vTint;

// From 0 to 1 with an overshoot, as `share` runs from 0 to 1.
float overshoot(float share) {
  float left = 1.0 - share;
  return 1.0 + left * left * (2.0 - 3.0 * left);
}

// A point of a left wall's plane, in the picture.
vec2 onWall(vec2 point) {
  return vec2(point.x * 0.866, point.y + point.x * 0.5);
}

void main() {
  float behaviour = aBehaviour.x;
  float time = fract(cycle(aBehaviour.y) * MOTION + aBehaviour.z);
  vec2 point = aPlace.xy;
  float rise = unit((waveAge(point) - aStyle.z) / 0.6);
  vec2 offset = aShape.xy * (1.0 - aCorner) + aShape.zw * aCorner;
  vec2 joint = aJoint.xy;
  float opacity = 1.0;
  vUv = aRegion.xy + aCorner * aRegion.zw;

  if (is(behaviour, BEHAVIOUR_STAND)) {
    offset.x -= min(offset.y, 0.0) * aBehaviour.w * swayAt(point, floor(point * 3.0));
  } else if (is(behaviour, BEHAVIOUR_FLAT)) {
    point += (mix(aCorner, aCorner.yx, aBehaviour.w) - 0.5) * aPlace.zw;
    opacity = rise;
  } else if (is(behaviour, BEHAVIOUR_SPIN)) {
    offset = onWall(turned(offset, time * TURN));
  } else if (is(behaviour, BEHAVIOUR_ORBIT)) {
    joint += onWall(turned(vec2(aBehaviour.w, 0.0), time * TURN));
  } else if (is(behaviour, BEHAVIOUR_SMOKE)) {
    joint += aBehaviour.w * vec2(time * time * (0.3 + 0.1 * sin(phase(0.11) + point.x)), -0.62 * time);
    offset = turned(offset * (0.35 + 1.3 * time), aBehaviour.z * 9.0 + time);
    opacity = unit(time * 9.0) * (1.0 - time);
  } else {
    // There and back, with a rest at each end.
    float along = (1.0 - abs(time * 2.0 - 1.0)) * (1.0 + 2.0 * aBehaviour.w) - aBehaviour.w;
    float share = (clamp(along, 0.0, 0.9999) - aJoint.z) / (aJoint.w - aJoint.z);
    float moves = MOTION * step(0.0, along) * step(along, 1.0);
    point += aPlace.zw * share;
    offset.x *= sign(toPicture(aPlace.zw).x + 0.001) * sign(0.5001 - time);
    offset *= step(0.0, share) * step(share, 0.99999);
    float stride = fract(cycle(2.2) + aBehaviour.z * 7.0) * moves;
    vUv += step(0.5, stride) * (aJoint.xy - aRegion.xy);
    joint = vec2(0.0);
    if (is(behaviour, BEHAVIOUR_SAIL)) offset = turned(offset, 0.04 * MOTION * sin(phase(0.3) + aBehaviour.z * 20.0));
  }

  float lamps = lampsAt(point);
  vec3 light = sunOnSprite(offset) * lightAt(point, 1.0, 0.0);
  light += PLACE_LAMP * (0.42 * lamps * LAMPS * LAMPS * (1.0 - 0.6 * NIGHT) * aStyle.w * unit(0.85 + 0.7 * offset.y));
  vTint = mix(vec4(mix(light, vec3(1.0), aStyle.y), 1.0), vec4(1.0, 1.0, 1.0, 0.9) * unit(lamps * 2.4), aStyle.x) * opacity;
  vec2 size = vec2(overshoot(rise * rise), overshoot(rise));
  // Lights that are out cost no pixels.
  size *= step(aStyle.x, lamps * 100.0);
  gl_Position = fromPicture(onGround(point) + (joint + offset) * size);
}
