import type { Random } from '../../core/random';
import type { Music } from '../music';
import { BAR, between, type Note, type Strike, times } from '../note';

/** Chirps of three pulses. Each cricket keeps its own pitch, pace and place. */
function cricket(random: Random, hz: number, chirps: number, pan: number): Note[] {
  if (random() < 0.28) return [];
  const strikes = times(chirps, (chirp) => {
    const at = (chirp * BAR) / chirps + between(random, 0, 0.06);
    const strength = between(random, 0.5, 1);
    return times(3, (pulse): Strike => [at + pulse * 0.034, strength]);
  }).flat();
  return [{ wave: 'sine', hz, level: 0.016, at: random() * 0.2, attack: 0.012, decay: 0.04, strikes, pan }];
}

function bird(random: Random): Note[] {
  if (random() > 0.12) return [];
  const [hz, at, pan] = [between(random, 2300, 3000), random() * 2, between(random, -0.8, 0.8)];
  const slide = { from: between(random, 0.7, 1.3), seconds: 0.08 };
  const call = { wave: 'sine', level: 0.012, attack: 0.03, hold: 0.03, decay: 0.12, slide, pan } as const;
  return times(3, (index) => ({ ...call, hz: hz * (1 - 0.04 * index), at: at + 0.17 * index }));
}

/** A meadow: crickets, a shaker and a thumb piano, in D major. */
export const music: Music = {
  scale: { root: 293.66, steps: [0, 2, 4, 7, 9] },
  basses: [0, 0, -1, -2, 0, 1, -1, -2],
  space: 0.6,
  wind: [
    { hz: [260, 620], level: [0.004, 0.03], q: 0.9 },
    { hz: [900, 2000], level: [0.001, 0.011], q: 0.8 },
  ],
  drone: { wave: 'triangle', level: 0.016 },
  life: (random) => [...cricket(random, 4300, 4, -0.6), ...cricket(random, 4750, 3, 0.7), ...bird(random)],
  drums: [
    {
      pattern: 'X.....?.x.....?.',
      notes: [
        { wave: 'noise', hz: 330, q: 3, level: 0.1, decay: 0.16 },
        { wave: 'sine', hz: 73.4, level: 0.14, decay: 0.4 },
      ],
    },
    {
      pattern: '....X......?X...',
      notes: [{ wave: 'noise', hz: 1250, q: 7, level: 0.1, decay: 0.1, pan: -0.2 }],
    },
    {
      pattern: 'x.X?x.X.x.X?x.X?',
      notes: [{ wave: 'noise', hz: 5600, q: 2, level: 0.02, attack: 0.015, decay: 0.13, pan: 0.3 }],
    },
  ],
  lead: (hz, seconds) => [
    { wave: 'triangle', hz, level: 0.17, attack: 0.008, decay: 1.4 + seconds },
    { wave: 'sine', hz: hz * 4, level: 0.025, decay: 0.25 },
  ],
  chime: (hz) => [{ wave: 'triangle', hz, level: 0.16, decay: 0.7 }],
  ground: [
    { wave: 'noise', hz: 650, q: 1.4, level: 0.11, decay: 0.13 },
    { wave: 'noise', hz: 2600, q: 1.2, level: 0.04, attack: 0.015, decay: 0.16 },
  ],
};
