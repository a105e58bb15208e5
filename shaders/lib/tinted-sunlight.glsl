// `sunlit` and a tint in one. A vertex shader multiplies the two, which spares each pixel the hour's ten uniforms.

// The light in the shade, and how much of the sun reaches black.
varying vec4 vShade;
// What full sun adds to that, and the opacity.
varying vec4 vSun;
// The red and blue that it adds for a pixel's green.
varying vec2 vGilding;
