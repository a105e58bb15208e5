import type { Stamps } from '../ground';
import { ammonite } from './gear';
import { type Tones, tuft } from './plants';

// What the grassy terrains strew alike, each in its own colours. A windier terrain's tufts `turn` further.

export const undergrowth = (tones: Tones, turn: number): Stamps => ({
  sprites: [tuft(tones, 10), tuft(tones, 9, 5)],
  count: 950,
  size: [1, 1.55],
  turn,
  shade: 0.9,
});

/** Grass that hangs over a turf's wall. */
export const overhang = (tones: Tones, turn: number): Stamps => ({
  sprites: [tuft(tones, -6, 5)],
  count: 38,
  size: [0.7, 1.2],
  turn,
  band: [0.42, 0.46],
  shade: 0.8,
});

export const fossils = (tones: Tones): Stamps => ({
  sprites: [ammonite(tones)],
  count: 2,
  size: [0.7, 0.9],
  turn: 3,
  band: [0.26, 0.36],
});
