import type { Music } from '../music';
import { between, type Note, scatter, semitones } from '../note';

/** Dry wind, running sand, a goblet drum and a plucked string, on a suspended scale from E. */
export const music: Music = {
  scale: { root: 329.63, steps: [0, 2, 5, 7, 10] },
  basses: [0, 0, 0, -1, 0, 0, -3, -1],
  space: 0.25,
  wind: [
    { hz: [480, 1250], level: [0.005, 0.028], q: 2.2 },
    { hz: [3200, 5600], level: [0.001, 0.011], q: 0.9 },
  ],
  drone: { wave: 'sawtooth', level: 0.014, cutoff: [450, 1300] },
  life(random, { gust }): Note[] {
    const place = { wave: 'noise', at: random() * 1.5, pan: between(random, -0.8, 0.8) } as const;
    if (random() < 0.1) {
      return [{ ...place, hz: 5200, q: 4, level: 0.016, decay: 0.05, strikes: scatter(random, 26, 0.9) }];
    }
    if (random() > gust) return [];
    const slide = { from: between(random, 0.5, 1.5), seconds: 2.5 };
    return [{ ...place, hz: 2100, q: 3, level: 0.013 * gust, attack: 1.3, decay: 2.2, slide }];
  },
  drums: [
    {
      pattern: 'X.......X.?.....',
      notes: [
        { wave: 'noise', hz: 330, q: 6, level: 0.09, decay: 0.2 },
        { wave: 'sine', hz: 110, level: 0.13, decay: 0.45, slide: { from: 1.3, seconds: 0.05 } },
      ],
    },
    {
      pattern: '..X...X.....X...',
      notes: [{ wave: 'noise', hz: 1750, q: 5, level: 0.09, decay: 0.11, pan: 0.2 }],
    },
    {
      pattern: '....x?....x?..x?',
      notes: [{ wave: 'noise', hz: 2900, q: 4, level: 0.05, decay: 0.06, pan: -0.3 }],
    },
  ],
  lead(hz, seconds) {
    // Long notes are slid into, as on a string without frets.
    const slide = seconds > 1 ? { from: semitones(-2), seconds: 0.09 } : undefined;
    return [
      { wave: 'triangle', hz, level: 0.16, decay: 1.2 + seconds, slide },
      { wave: 'sawtooth', hz, level: 0.06, decay: 0.9, cutoff: [3200, 400], slide },
    ];
  },
  chime: (hz) => [{ wave: 'sawtooth', hz, level: 0.17, decay: 0.6, cutoff: [hz * 4, hz] }],
  ground: [
    {
      wave: 'noise',
      hz: 2300,
      q: 0.9,
      level: 0.065,
      attack: 0.012,
      decay: 0.24,
      slide: { from: 1.7, seconds: 0.12 },
    },
  ],
};
