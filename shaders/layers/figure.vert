#include ../lib/land-sheet.glsl

// Where it stands, whether that is in the sky, and whether this is its shadow. See src/terrains/figures/figure.ts.
attribute vec4 aPlace;
// The quad's left, top, width and height about its joint.
attribute vec4 aShape;
attribute vec4 aRegion;
// Its route, how many times a second it travels that, and its start.
attribute vec4 aRoute;
// Its behaviour, how often that comes in a second, its amount and its start.
attribute vec4 aBehaviour;
// Its joint, its kind of route and its kind of light.
attribute vec4 aStyle;
varying vec2 vUv;
varying vec4 vTint;
varying vec3 vAir;

// How far it has gone, the way that it faces, and how fast it goes, from 0 to 1.
vec4 travel(float gone) {
  float heading = aRoute.x < 0.0 ? -1.0 : 1.0;
  if (is(aStyle.z, ROUTE_PASS)) return vec4(aRoute.xy * gone, heading, 1.0);
  if (is(aStyle.z, ROUTE_DART)) return vec4(aRoute.xy * gone * 14.0, heading, 1.0);
  if (is(aStyle.z, ROUTE_CIRCLE)) {
    float angle = gone * TURN;
    return vec4(aRoute.xy * vec2(sin(angle), cos(angle)), heading * clamp(cos(angle) * 6.0, -1.0, 1.0), 1.0);
  }
  if (is(aStyle.z, ROUTE_PACE)) {
    float along = unit((1.0 - abs(gone * 2.0 - 1.0)) * 1.4 - 0.2);
    float facing = heading * clamp(sin(gone * TURN) * 24.0, -1.0, 1.0);
    return vec4(aRoute.xy * ease(0.0, 1.0, along), facing, unit(along * (1.0 - along) * 14.0));
  }
  if (is(aStyle.z, ROUTE_LAUNCH)) {
    // It stands, climbs out of sight, and comes down again.
    float aloft = unit(1.0 - abs(gone - 0.62) / 0.34);
    return vec4(aRoute.xy * aloft * aloft, 1.0, unit(aloft * 20.0));
  }
  return vec4(0.0, 0.0, 1.0, 0.0);
}

void main() {
  float gone = fract(aRoute.w + MOTION * cycle(aRoute.z));
  float beat = fract(aBehaviour.w + MOTION * cycle(aBehaviour.y));
  float swing = sin(beat * TURN);
  vec4 way = travel(gone);
  vec2 offset = aShape.xy + aCorner * aShape.zw;
  float alpha = LAND_SHOWN;
  if (is(aStyle.z, ROUTE_PASS)) alpha *= unit(gone * (1.0 - gone) * 30.0);
  if (is(aStyle.z, ROUTE_DART)) alpha *= sin(unit(gone * 14.0) * 3.1415);

  if (is(aBehaviour.x, BEHAVIOUR_SPIN)) offset = turned(offset, beat * TURN);
  else if (is(aBehaviour.x, BEHAVIOUR_ROCK)) offset = turned(offset, swing * aBehaviour.z);
  else if (is(aBehaviour.x, BEHAVIOUR_STEP)) offset = turned(offset, swing * aBehaviour.z * way.w);
  else if (is(aBehaviour.x, BEHAVIOUR_FLAP)) offset.y *= 0.25 + 0.75 * swing;
  else if (is(aBehaviour.x, BEHAVIOUR_BOB)) offset.y += swing * aBehaviour.z;
  else if (is(aBehaviour.x, BEHAVIOUR_TWINKLE)) alpha *= unit(1.0 - aBehaviour.z * (0.5 + 0.5 * swing));
  else if (is(aBehaviour.x, BEHAVIOUR_WAVE)) offset += aBehaviour.z * vec2(offset.y * cos(beat * TURN), offset.x * swing * 0.6);
  else if (is(aBehaviour.x, BEHAVIOUR_PUFF)) {
    offset = offset * (0.4 + 1.5 * beat) + vec2(aBehaviour.z * beat * 54.0 + 2.5 * swing, -46.0 * beat);
    alpha *= unit(beat * 12.0) * (1.0 - beat);
  }
  // What steps and gives light is an exhaust, which burns only on the way.
  if (is(aBehaviour.x, BEHAVIOUR_STEP) && is(aStyle.w, LIGHT_GLOW)) alpha *= way.w;
  offset = (offset + aStyle.xy) * vec2(way.z, 1.0);

  vec2 place = aPlace.xy + way.xy;
  float depth = depthOnSheet(aPlace.y);
  vec2 pixel = aPlace.z > 0.5 ? skyToScreen(place) + parallaxAt(is(aStyle.w, LIGHT_LIT) ? 0.8 : 0.0) : sheetToScreen(place) + parallaxAt(depth);
  // The side that is towards the sun is the brighter.
  float sun = 0.62 + 0.3 * SUN_SIDE * (aCorner.x * 2.0 - 1.0) * way.z * (1.0 - 0.6 * SUN_SHARES.y);
  float mist = MIST_VEIL * 0.6 + 0.08 * (1.0 - depth);
  vec3 light = min(mix(LAND_SHADE, LAND_SUN, sun + 0.25 * SUN_SHARES.y), 1.08) * (1.0 - mist);
  vAir = vec3(0.0);
  if (aPlace.w > 0.5) {
    offset = vec2(offset.x + offset.y * SUN_SIDE * SHADOW_LENGTH * 0.85, -offset.y * (0.1 + 0.07 * SHADOW_LENGTH));
    vTint = vec4(0.0, 0.0, 0.0, 0.42 * (1.0 - 0.7 * STARS) * (1.0 - MIST_VEIL));
    vAir = LAND_SHADE * 0.4 * vTint.a;
  } else if (is(aStyle.w, LIGHT_LIT)) {
    vTint = vec4(light, 1.0);
    vAir = MIST * mist;
  } else if (is(aStyle.w, LIGHT_OWN)) {
    vTint = vec4(vec3(0.92), 1.0);
    vAir = uSky[1].rgb * 0.2;
  } else if (is(aStyle.w, LIGHT_LAMP)) vTint = vec4(1.0, 1.0, 1.0, 0.35) * LAMPS;
  else if (is(aStyle.w, LIGHT_STAR)) vTint = vec4(1.0, 1.0, 1.0, 0.2) * STARS;
  else if (is(aStyle.w, LIGHT_GLINT)) vTint = vec4(GLOW, 0.3) * (1.0 - 0.5 * STARS);
  else vTint = vec4(1.0, 1.0, 1.0, 0.3);
  vTint *= vec4(backdropLight(), 1.0) * alpha;
  vAir *= backdropLight() * alpha;
  vUv = aRegion.xy + aCorner * aRegion.zw;
  // What the hour hides covers no pixels.
  float shows = is(aStyle.w, LIGHT_STAR) ? STARS : is(aStyle.w, LIGHT_LAMP) ? LAMPS : 1.0;
  gl_Position = fromScreen(pixel + offset * sheetScale() * step(0.01, shows));
}
