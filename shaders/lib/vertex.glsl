// What every vertex shader starts with.
#include uniforms.glsl

// Which corner of its quad this vertex is, from (0, 0) to (1, 1).
attribute vec2 aCorner;

#include picture.glsl
#include clip-space.glsl
#include turned.glsl
#include waves.glsl
#include ring.glsl
#include victory-wave.glsl
#include on-ground.glsl
#include wind.glsl
#include field-light.glsl
#include distant-light.glsl
#include cell-tint.glsl
