import type { Music } from '../music';
import { between, type Note, pick, semitones, times } from '../note';

/** Thin air over a deep rumble, a far beacon, a heartbeat and a wavering lead, on a dark scale from C. */
export const music: Music = {
  scale: { root: 261.63, steps: [0, 3, 5, 8, 10] },
  basses: [0, 0, -2, -2, 0, 1, -1, -2],
  space: 1,
  wind: [
    { hz: [70, 150], level: [0.012, 0.04], q: 2 },
    { hz: [1500, 2900], level: [0.002, 0.008], q: 16 },
  ],
  drone: { wave: 'triangle', level: 0.014 },
  life(random, { pitch }): Note[] {
    const chance = random();
    const place = { wave: 'sine', at: random(), pan: between(random, -0.8, 0.8) } as const;
    if (chance < 0.25) {
      const strikes = times(4, (echo) => [echo * 0.5625, 0.5 ** echo] as const);
      return [{ ...place, hz: pitch(pick(random, [10, 12])), level: 0.02, decay: 0.5, strikes }];
    }
    if (chance > 0.5) return [];
    const slide = { from: pick(random, [0.75, 1.5]), seconds: 2.6 };
    return [{ ...place, wave: 'noise', hz: pitch(7), q: 30, level: 0.014, attack: 1.8, decay: 3.5, slide }];
  },
  drums: [
    {
      pattern: 'Xx......Xx......',
      notes: [
        { wave: 'noise', hz: 260, q: 3, level: 0.085, attack: 0.012, decay: 0.2 },
        { wave: 'sine', hz: 65.4, level: 0.13, attack: 0.012, decay: 0.35 },
      ],
    },
    {
      pattern: '....x.....?.X.?.',
      notes: [{ wave: 'noise', hz: 1047, q: 25, level: 0.055, decay: 0.7, pan: 0.3 }],
    },
  ],
  lead: (hz, seconds) => [
    {
      wave: 'triangle',
      hz,
      level: 0.072,
      attack: 0.25,
      hold: seconds * 0.5,
      decay: 1.5,
      slide: { from: semitones(-1), seconds: 0.12 },
      vibrato: { hz: 5.4, cents: 18 },
    },
  ],
  chime: (hz) => [{ wave: 'sine', hz, level: 0.12, decay: 0.9, slide: { from: 0.75, seconds: 0.05 } }],
  ground: [
    { wave: 'noise', hz: 420, q: 5, level: 0.075, decay: 0.3, slide: { from: 2.2, seconds: 0.12 } },
    { wave: 'noise', hz: 1800, q: 3, level: 0.04, decay: 0.08 },
  ],
};
