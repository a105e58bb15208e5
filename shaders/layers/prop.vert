#include ../lib/weather.glsl

// A point of the field, and an offset from it in the picture.
attribute vec4 aPlace;
// The quad's left, top, width and height about that.
attribute vec4 aShape;
// Its act (an ACT_ constant), when that began, its slope and its turn.
// Cloth comes in five strips, and has the strip's number for a slope.
attribute vec4 aPose;
attribute vec4 aRegion;
// Whether its cell can be seen, lantern light, whether it glows, and how far the wind bends it.
attribute vec4 aLight;
varying vec2 vUv;
varying vec4 vTint;
varying vec3 vMine;

void stand() {
  float act = aPose.x;
  float waves = float(is(act, ACT_WAVE));
  vec2 corner = vec2(mix(aCorner.x, (aPose.z + aCorner.x) / 5.0, waves), aCorner.y);
  float age = AGE - aPose.y;
  vec2 point = aPlace.xy;
  vec2 offset = aShape.xy + corner * aShape.zw;
  vec3 light = mix(lightAt(point, aLight.x, aLight.y), vec3(1.0), aLight.z);
  float alpha = 1.0;
  offset.x -= min(offset.y, 0.0) * aLight.w * swayAt(point, floor(point * 3.0));
  offset.y += offset.x * aPose.z * (1.0 - waves);

  if (is(act, ACT_FLICKER)) {
    light *= 0.9 + 0.1 * sin(phase(0.9) + point.x * 5.0);
    alpha = 0.0;
  } else if (is(act, ACT_POP) || is(act, ACT_MINE)) {
    float left = 1.0 - unit(age / 0.3);
    offset *= 1.0 + left * left * (1.7 - 2.7 * left);
  } else if (is(act, ACT_DRIVE) || is(act, ACT_WAVE)) {
    if (is(act, ACT_WAVE)) {
      float wave = phase(1.3) + hash(point).x * TURN - corner.x * 5.0;
      float blow = (0.45 + 0.4 * GUST + 0.4 * gustAt(point)) * (0.4 + 0.6 * MOTION);
      offset.y += corner.x * aShape.z * (0.13 * blow * sin(wave) + 0.14 * (1.0 - blow));
      offset.x *= smoothstep(0.05, 0.25, age) * (0.9 + 0.1 * blow);
      // Neither cloud nor night shades a flag much: its border must stay bright.
      light = mix(vec3(1.04), max(light, 0.8), NIGHT) * (1.0 + 0.16 * cos(wave) * corner.x);
    }
    // It drops in, and quivers.
    offset = turned(offset, 0.22 * MOTION * sin(age * 34.0) * unit(1.0 - age * 2.2));
    offset.y -= 0.3 * MOTION * unit(1.0 - age / 0.08);
  }
  offset = turned(offset, aPose.w) * step(-0.03, age);

  vUv = aRegion.xy + corner * aRegion.zw;
  vTint = vec4(light, alpha);
  vMine = vec3(aCorner.y, hash(point).y, float(is(act, ACT_MINE)));
  gl_Position = fromPicture(onGround(point) + aPlace.zw + offset);
}

void fly() {
  vUv = aRegion.xy + aCorner * aRegion.zw;
  vTint = weatherTint(aPlace.w, aLight.z);
  vMine = vec3(0.0);
  gl_Position = fromScreen(weatherPixel(aPlace, aShape, aPose.z));
}

void main() {
  if (is(aPose.x, ACT_FLY)) fly();
  else stand();
}
