// What the layers of cells work out at each vertex for a terrain's shader, which would otherwise do so at each pixel.
// A driver drops those that a terrain does not read.

// A device pixel, in tile widths.
varying float vPixel;
// A cycle for what moves: of 5 s on closed and open ground, and of 100 s on a pool, where reduced motion stops it.
varying float vBeat;
