import type { Music } from '../music';
import { between, type Note, scatter, times } from '../note';

/** A wood in leaf fall: rustle, brushes and a low wooden flute, in A minor. */
export const music: Music = {
  scale: { root: 220, steps: [0, 3, 5, 7, 10] },
  basses: [0, 1, 2, 0, 3, 2, 1, -1],
  space: 0.7,
  wind: [
    { hz: [200, 430], level: [0.005, 0.03], q: 1.3 },
    { hz: [2200, 3400], level: [0.001, 0.008], q: 1.1 },
  ],
  drone: { wave: 'sawtooth', level: 0.015, cutoff: [620, 380] },
  life: (random, { gust }) =>
    times(
      random() < gust + 0.2 ? 2 : 1,
      (): Note => ({
        wave: 'noise',
        hz: between(random, 2400, 5200),
        q: 1.6,
        level: 0.016 + 0.03 * gust,
        at: random() * 2,
        decay: 0.09,
        strikes: scatter(random, 16, between(random, 0.7, 1.4)),
        pan: between(random, -0.8, 0.8),
      }),
    ),
  drums: [
    {
      pattern: 'X.....x.x.....?.',
      notes: [
        { wave: 'noise', hz: 240, q: 2.5, level: 0.11, decay: 0.22 },
        { wave: 'sine', hz: 82.4, level: 0.11, decay: 0.45 },
      ],
    },
    {
      pattern: '....X.......X..?',
      notes: [{ wave: 'noise', hz: 1900, q: 0.9, level: 0.035, attack: 0.02, decay: 0.5, pan: 0.2 }],
    },
    {
      pattern: '..?.......x?..x.',
      notes: [{ wave: 'noise', hz: 820, q: 12, level: 0.12, decay: 0.1, pan: -0.3 }],
    },
  ],
  lead: (hz, seconds) => {
    const breath = { attack: 0.09, hold: seconds * 0.6, decay: 0.7 };
    return [
      {
        ...breath,
        wave: 'triangle',
        hz: hz * 2,
        level: 0.065,
        cutoff: [1900, 900],
        vibrato: { hz: 4.6, cents: 8 },
      },
    ];
  },
  chime: (hz) => [{ wave: 'square', hz, level: 0.12, decay: 0.55, cutoff: [hz * 4, hz] }],
  ground: [
    { wave: 'noise', hz: 520, q: 1.4, level: 0.12, decay: 0.12 },
    {
      wave: 'noise',
      hz: 3200,
      level: 0.055,
      decay: 0.06,
      strikes: times(4, (index) => [0.026 * index, 1 - 0.2 * index]),
    },
  ],
};
