#include ../lib/sunlight-on.glsl
#include ../lib/weather.glsl

// A point of the field, and an offset from it in the picture.
attribute vec4 aPlace;
// The quad's left, top, width and height about that.
attribute vec4 aShape;
// Its behaviour (a BEHAVIOUR_ constant), when that began, its slope and its turn.
attribute vec4 aPose;
attribute vec4 aRegion;
// Whether its cell can be seen, lantern light, how it is shown (an IMAGE_ constant), and how far the wind bends it.
attribute vec4 aLight;
// On the sheet, and 1 for a shadow.
varying vec3 vUv;
varying vec4 vTint;

// From 0 to 1 with an overshoot, as `share` runs from 0 to 1.
float spring(float share) {
  float left = 1.0 - unit(share);
  return 1.0 + left * left * (1.7 - 2.7 * left);
}

// A vertex of a flag's cloth in the wind, and its brightness.
vec3 waved(vec2 offset, vec2 point, float age) {
  float along = offset.x / (0.34 * MARK_SCALE);
  float wave = phase(1.3) + hash(point).x * TURN - along * 5.0;
  float blow = (0.45 + 0.4 * GUST + 0.4 * gustAt(point)) * (0.4 + 0.6 * MOTION);
  offset.y += offset.x * (0.13 * blow * sin(wave) + 0.14 * (1.0 - blow));
  offset.x *= smoothstep(0.05, 0.25, age) * (0.9 + 0.1 * blow);
  return vec3(offset, 1.0 + 0.16 * cos(wave) * along);
}

// Lays an upright sprite on the ground, away from the sun.
void castShadow(vec2 point, vec2 offset) {
  vec2 across = vec2(SHADOW_WAY.y, -SHADOW_WAY.x);
  across *= sign(toPicture(across).y + 0.001);
  bool isPart = is(aLight.z, IMAGE_PENUMBRA);
  // Each part of a soft shadow has a sun of its own, so that it blurs with the distance from its caster.
  vec2 way = SHADOW_WAY + float(isPart) * (across * aPose.z + SHADOW_WAY * 0.07 * sin(aPose.z * 50.0));
  vec2 reach = (way * -offset.y * SHADOW_LENGTH + across * offset.x * 0.75) * mix(1.414, 1.0, OVERHEAD);
  // A flag's shadow is kept short, so that it lies at the foot of its pole and not on another cell.
  if (is(aPose.x, BEHAVIOUR_DRIVE) || is(aPose.x, BEHAVIOUR_WAVE)) reach *= 0.5;
  vec3 ground = mix(COLOR_CLOSED, COLOR_HEALED, 0.25);
  // On snow a full shadow would pass for open ice.
  vec3 kept = mix(min(SHADELIGHT / fullSun(), 1.0), vec3(0.8, 0.82, 1.0), unit(COLOR_CLOSED.b * COLOR_CLOSED.g * 4.0 - 2.0));
  float darkening = 1.0 - min(kept.r, min(kept.g, kept.b));
  // It is fainter far from its caster. What little colour it adds is the sky's.
  vTint = vec4((kept - 1.0 + darkening) * (ground * ground + 0.08), darkening) * (isPart ? 0.26 : 1.0) * (1.0 - NIGHT) * mix(0.85, 1.15, aCorner.y);
  vUv.z = 1.0;
  // It ends where the ground does.
  reach = clamp(point + reach, -VERGE * vec2(1.0 - OVERHEAD, 1.0), FIELD) - point;
  gl_Position = fromPicture(onGround(point) + toPicture(reach) + aPlace.zw);
}

// A mine of light is a hologram: a bright band climbs it, and it flickers.
float hologram(float chance) {
  float flicker = 1.0 - 0.45 * MOTION * step(0.9, fract(cycle(0.8) + chance * 7.0));
  return flicker * (1.05 + 0.3 * sin(phase(0.45) + chance * TURN + aCorner.y * 2.5));
}

void stand() {
  float behaviour = aPose.x;
  float age = AGE - aPose.y;
  float glows = float(is(aLight.z, IMAGE_GLOWING));
  vec2 point = aPlace.xy;
  vec2 chance = hash(point);
  vec2 offset = aShape.xy + aCorner * aShape.zw;
  vec3 light = lightAt(point, aLight.x, aLight.y);
  vTint = vec4(mix(light * sunOnSprite(offset), vec3(1.0), glows), 1.0);
  offset.x -= min(offset.y, 0.0) * aLight.w * swayAt(point, floor(point * 3.0));
  bool isShadow = is(aLight.z, IMAGE_SHADOW) || is(aLight.z, IMAGE_PENUMBRA);
  if (!isShadow) offset.y += offset.x * aPose.z;

  if (is(behaviour, BEHAVIOUR_FLICKER)) {
    vTint = vec4(vTint.rgb * (0.9 + 0.1 * sin(phase(0.9) + point.x * 5.0)), 0.0);
  } else if (is(behaviour, BEHAVIOUR_POP) || is(behaviour, BEHAVIOUR_MINE)) {
    offset *= spring(age / 0.3);
    if (is(behaviour, BEHAVIOUR_MINE)) vTint *= mix(1.0, hologram(chance.y), glows);
  } else if (is(behaviour, BEHAVIOUR_DRIVE) || is(behaviour, BEHAVIOUR_WAVE)) {
    if (is(behaviour, BEHAVIOUR_WAVE)) {
      vec3 cloth = waved(offset, point, age);
      offset = cloth.xy;
      // Neither cloud, hour nor night shades a flag much: its border must stay bright.
      vTint.rgb = mix(mix(fullSun(), vec3(1.04), 0.8), max(light, 0.8 + 0.2 * glows), NIGHT) * cloth.z;
    }
    // It drops in, and quivers.
    offset = turned(offset, 0.22 * MOTION * sin(age * 34.0) * unit(1.0 - age * 2.2));
    offset.y -= 0.3 * MOTION * unit(1.0 - age / 0.08);
  } else if (is(behaviour, BEHAVIOUR_WITHER)) {
    offset *= unit(1.0 - age / SECONDS_WITHER);
  } else if (is(behaviour, BEHAVIOUR_SPARKLE)) {
    float share = unit(age / 0.55);
    offset = turned(offset, share) * sin(share * 3.1416) * MOTION - vec2(0.0, 0.3 * share);
    vTint.rgb *= vec3(1.0, 0.98, 0.72);
  } else if (!is(behaviour, BEHAVIOUR_STAND)) {
    // It shoots up thin, and then fills out.
    float share = unit(age / 0.4);
    offset *= mix(vec2(share), vec2(spring(share * share), spring(share) + 0.4 * sin(share * 3.1416)), MOTION);
    float turn = MOTION * phase(0.07) + chance.x * TURN;
    if (is(behaviour, BEHAVIOUR_FLOAT)) point += aLight.w * 0.3 * vec2(sin(turn * 2.0), cos(turn));
    if (is(behaviour, BEHAVIOUR_SWIM)) {
      point += 0.27 * vec2(cos(turn), sin(turn));
      // It faces the way it goes.
      offset.x *= clamp(toPicture(vec2(-sin(turn), cos(turn))).x * 7.0, -1.0, 1.0);
      offset = turned(offset, 0.05 * sin(turn * 11.0));
    }
  }
  offset = turned(offset, aPose.w) * float(age > -0.03 || is(behaviour, BEHAVIOUR_WITHER));
  if (behaviour < BEHAVIOUR_FLOAT - 0.5 && min(point.x, point.y) > 0.0) offset *= unsunk(point);

  if (is(aLight.z, IMAGE_REFLECTION)) {
    offset = vec2(offset.x + offset.y * 0.16 * MOTION * sin(phase(0.5) + chance.x * TURN), -0.85 * offset.y);
    vTint *= vec4(0.7, 0.85, 0.95, 1.0) * mix(0.1, 0.5, aCorner.y);
  }
  if (isShadow) castShadow(point, offset);
  else gl_Position = fromPicture(onGround(point) + aPlace.zw + offset);
}

void fly() {
  vTint = weatherTint(aPlace.w, float(is(aLight.z, IMAGE_GLOWING)));
  gl_Position = fromScreen(weatherPixel(aPlace, aShape, aPose.z));
}

void main() {
  vUv = vec3(aRegion.xy + aCorner * aRegion.zw, 0.0);
  if (is(aPose.x, BEHAVIOUR_FLY)) fly();
  else stand();
}
