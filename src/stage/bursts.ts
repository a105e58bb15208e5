import { COMMON } from '../terrains/paint/common';
import type { Sprite, Terrain } from '../terrains/terrain';

type Range = readonly [min: number, max: number];

/** A kind of particle. Lengths are in tile widths, and times in seconds. */
export interface Burst {
  sprites: readonly Sprite[];
  /** The most that may fly at once. */
  limit: number;
  life: Range;
  /** Its speed outward along the ground, and upward. */
  out: Range;
  up: Range;
  /** The pull on it, before the terrain's own gravity. Smoke has a negative one. */
  weight: number;
  /** How fast the air slows it. */
  drag: number;
  /** Each of these is spread evenly over its life. */
  scale: readonly number[];
  alpha: readonly number[];
  colors?: readonly string[];
  /** It tumbles, points the way that it flies, or lies flat on the ground. */
  pose: 'tumble' | 'streak' | 'flat';
  /** It is in the sky: it spreads in a sphere, and never lands. */
  airborne?: boolean;
}

const STILL = { out: [0, 0], up: [0, 0], weight: 0, drag: 0 } as const;

/** In the order of drawing. */
export function burstsOf({ debris }: Terrain) {
  const clods: Burst = {
    sprites: debris.sprites,
    limit: 170,
    life: [0.5, 0.85],
    out: [0.4, 1.5],
    up: [1.6, 3.2],
    weight: 11,
    drag: 0.4,
    scale: [1.1, 1.1, 1, 0.3],
    alpha: [1, 1, 1, 0.4],
    pose: 'tumble',
  };
  const dust: Burst = {
    ...clods,
    sprites: [COMMON.puff],
    limit: 110,
    life: [0.45, 0.75],
    out: [0.3, 1],
    up: [0.3, 0.9],
    weight: 0,
    drag: 3,
    scale: [0.9, 1.9, 2.3, 2.5],
    alpha: [0.95, 0.8, 0.4, 0],
    colors: [debris.dust],
  };
  const sparks: Burst = {
    ...clods,
    sprites: [COMMON.spark],
    limit: 110,
    life: [0.4, 1],
    out: [1.5, 6],
    up: [1.5, 7],
    weight: 8,
    drag: 1.6,
    scale: [2, 1.5, 0.5],
    colors: ['#fffbe0', '#ffc840', '#ff5a1e'],
    pose: 'streak',
  };
  const flare: Burst = {
    ...STILL,
    sprites: [COMMON.glare],
    limit: 6,
    life: [0.3, 0.3],
    scale: [5, 9],
    alpha: [0.9, 0.35, 0],
    pose: 'tumble',
  };
  const shell: Burst = {
    ...sparks,
    limit: 480,
    life: [1.2, 1.7],
    out: [4.4, 5],
    up: [0, 0],
    weight: 1.3,
    drag: 2.3,
    scale: [1.4, 2, 1.5, 0.8],
    alpha: [1, 1, 1, 0.8, 0],
    colors: undefined,
    airborne: true,
  };
  return {
    shock: { ...flare, sprites: [COMMON.shock], life: [0.4, 0.4], scale: [1, 4.4, 6.2, 7], pose: 'flat' },
    dust,
    smoke: {
      ...dust,
      limit: 44,
      life: [1, 2],
      out: [0.2, 1.5],
      up: [0.5, 2.6],
      weight: -1.1,
      drag: 2.2,
      scale: [1.2, 2.8, 3.5, 4],
      alpha: [0.5, 0.85, 0.5, 0.22, 0],
      colors: ['#6a3820', '#4c4644', '#847e7c', '#b8b4b2'],
    },
    clods,
    dirt: { ...clods, limit: 80, life: [0.9, 1.4], out: [0.5, 3], up: [3, 7.5], scale: [1.7, 1.7, 1.5, 0.5] },
    fire: {
      ...dust,
      sprites: [COMMON.flame],
      limit: 44,
      life: [0.35, 0.7],
      out: [0.3, 2.6],
      up: [0.5, 4.2],
      drag: 4,
      scale: [1.6, 3, 2.8, 1.6],
      alpha: [1, 1, 0.8, 0],
      colors: ['#ffd878', '#ff8c1c', '#e03c0c', '#601408'],
    },
    sparks,
    flare,
    shell,
    glitter: {
      ...shell,
      scale: [0.6, 1.3, 0.5, 1.1, 0.3],
      sprites: [COMMON.star],
      limit: 220,
      life: [0.6, 1.7],
      out: [0.3, 3],
      pose: 'tumble',
    },
    trail: { ...flare, sprites: [COMMON.star], limit: 60, life: [0.3, 0.4], scale: [1.8, 0.3] },
  } satisfies Record<string, Burst>;
}

export type BurstName = keyof ReturnType<typeof burstsOf>;
