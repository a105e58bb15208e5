// The light on what is far from the field.
vec3 distantLight() {
  return mix(fireworksDimming(), MOONLIGHT * vec3(1.1, 1.15, 1.3), NIGHT) + FLASH * vec3(0.16, 0.1, 0.04);
}

// The tint of a particle or a creature. What glows adds to the picture, and is never darkened.
vec4 looseTint(vec4 tint, float glows) {
  vec3 light = mix(vec3(1.0), vec3(0.42, 0.45, 0.58), NIGHT * (1.0 - glows));
  return vec4(tint.rgb * light, 1.0 - 0.35 * glows) * tint.a;
}
