// A colour from its bytes.
vec3 rgb(int red, int green, int blue) {
  return vec3(red, green, blue) / 255.0;
}

// The colour at a share of the way through three.
vec3 ramp(vec3 low, vec3 middle, vec3 high, float share) {
  return mix(mix(low, middle, unit(share * 2.0)), high, unit(share * 2.0 - 1.0));
}

// Premultiplied `top` over `under`.
vec4 over(vec4 under, vec3 top, float alpha) {
  return mix(under, vec4(top, 1.0), alpha);
}
