/** Places in `uFrame`. Its first eight change with every frame, and the rest at times. shaders/lib/uniforms.glsl names the same. */
export const FrameSlot = {
  originX: 0,
  originY: 1,
  tileWidth: 2,
  time: 3,
  age: 4,
  gust: 5,
  life: 6,
  dusk: 7,
  lightX: 8,
  lightY: 9,
  lightReach: 10,
  flash: 11,
  ringX: 12,
  ringY: 13,
  ringAge: 14,
  ringPower: 15,
  parallaxX: 16,
  parallaxY: 17,
  fade: 18,
  motion: 19,
  night: 20,
  oldWidth: 21,
  oldHeight: 22,
  ungrown: 23,
  pointerX: 24,
  pointerY: 25,
  pointerWeight: 26,
  pointedCell: 27,
  waveX: 28,
  waveY: 29,
  waveAge: 30,
  wavePace: 31,
} as const;

/** Places in `uScene`, which changes with the viewport, field and terrain. */
export const SceneSlot = { screen: 0, axes: 4, field: 8, wind: 12, sun: 16, shade: 20, hidden: 24 } as const;

/** The shaders' clock wraps after this many seconds, and each of their cycles divides it. */
const PERIOD = 600;

export const wrapTime = (seconds: number): number => seconds % PERIOD;
