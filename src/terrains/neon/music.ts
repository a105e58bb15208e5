import type { Music } from '../music';
import { BEAT, between, type Note, pick, times } from '../note';

/** A synth pulse that opens with the wind, a drum machine and an echoing lead, in F sharp minor. */
export const music: Music = {
  scale: { root: 369.99, steps: [0, 3, 5, 7, 10] },
  basses: [0, 0, -1, -3, 0, -2, -3, -1],
  space: 0.8,
  wind: [
    { hz: [180, 520], level: [0.002, 0.012], q: 4 },
    { hz: [700, 3000], level: [0.0005, 0.004], q: 6 },
  ],
  drone: { wave: 'sawtooth', level: 0.01, cutoff: [1100, 500] },
  life(random, { gust, pitch }) {
    const bright = 650 + 1600 * gust;
    const eighths = times(8, (eighth) => [(eighth * BEAT) / 2, eighth % 2 ? 1 : 0.55] as const);
    const pulse = { attack: 0.012, hold: 0.05, decay: 0.35 };
    const notes: Note[] = [
      {
        ...pulse,
        wave: 'sawtooth',
        hz: pitch(-10),
        level: 0.055,
        cutoff: [bright, bright * 0.7],
        strikes: eighths,
      },
    ];
    if (random() < 0.4) {
      const strikes = times(3, (echo) => [echo * 0.75 * BEAT, 0.5 ** echo] as const);
      const place = { at: pick(random, [0.5, 1.5, 2]) * BEAT, pan: between(random, -0.8, 0.8) };
      const hz = pitch(pick(random, [5, 7, 8]));
      notes.push({ ...place, wave: 'square', hz, level: 0.012, decay: 0.2, cutoff: [4000, 1500], strikes });
    }
    return notes;
  },
  drums: [
    {
      pattern: 'X...x...X...x...',
      notes: [
        { wave: 'noise', hz: 900, q: 1.5, level: 0.04, decay: 0.04 },
        { wave: 'sine', hz: 55, level: 0.17, decay: 0.32, slide: { from: 3, seconds: 0.06 } },
      ],
    },
    { pattern: '....X.......X...', notes: [{ wave: 'noise', hz: 1500, q: 1.3, level: 0.055, decay: 0.26 }] },
    {
      pattern: '../all-music?X..?X?.?X..?Xx',
      notes: [{ wave: 'noise', hz: 7000, q: 2.5, level: 0.025, decay: 0.07, pan: 0.3 }],
    },
  ],
  lead: (hz, seconds) => [
    { wave: 'triangle', hz, level: 0.1, attack: 0.01, hold: seconds * 0.25, decay: 0.8 },
    {
      wave: 'square',
      hz: hz * 1.003,
      level: 0.03,
      decay: 0.6,
      cutoff: [3200, 700],
      strikes: times(3, (echo) => [echo * 0.75 * BEAT, 0.55 ** echo]),
      pan: 0.35,
    },
  ],
  chime: (hz) => [{ wave: 'square', hz, level: 0.09, hold: 0.02, decay: 0.4, cutoff: [5000, hz * 1.5] }],
  ground: [
    {
      wave: 'square',
      hz: 370,
      level: 0.1,
      decay: 0.14,
      slide: { from: 2.5, seconds: 0.04 },
      cutoff: [3200, 700],
    },
  ],
};
