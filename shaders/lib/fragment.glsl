// What every fragment shader starts with.
#include uniforms.glsl

// Samples are `lowp` unless told otherwise, and anything that scales one would then stop at 2.
uniform highp sampler2D uMap;

#include ground-varyings.glsl
#include noise.glsl
#include pebbles.glsl
#include color.glsl
#include stones.glsl
#include loam.glsl
#include earth.glsl
#include wall.glsl
#include overhang.glsl
#include seam.glsl
#include waves.glsl
#include healed.glsl
