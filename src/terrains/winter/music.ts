import type { Music } from '../music';
import { between, type Note, pick, placed, times } from '../note';

/** The second partial of a struck bar lies at 2.76 times the first: that is what sounds like glass. */
const glass = (hz: number, decay: number): Note[] => [
  { wave: 'sine', hz, level: 0.11, decay },
  { wave: 'sine', hz: hz * 2.76, level: 0.03, decay: decay / 2.5 },
];

/** Still cold air: glassy bells, steps in snow and a music box, in G major. */
export const music: Music = {
  scale: { root: 392, steps: [0, 2, 4, 7, 9] },
  basses: [-1, -1, 0, -2, -1, -3, 0, -2],
  space: 1,
  wind: [
    { hz: [380, 820], level: [0.003, 0.02], q: 7 },
    { hz: [620, 1350], level: [0.001, 0.011], q: 12 },
  ],
  drone: { wave: 'sine', level: 0.014 },
  life(random, { gust, pitch }) {
    const [at, pan] = [random() * 1.5, between(random, -0.7, 0.7)];
    return times(Math.floor(random() * (2 + 3 * gust)), (index) => {
      const bell = glass(pitch(pick(random, [8, 9, 10, 11, 12, 13])), 3.2);
      return placed(bell, at + index * between(random, 0.2, 0.4), between(random, 0.1, 0.24), pan);
    }).flat();
  },
  drums: [
    {
      pattern: 'X.......x.......',
      notes: [
        { wave: 'noise', hz: 480, q: 1.5, level: 0.07, attack: 0.015, decay: 0.28 },
        { wave: 'sine', hz: 98, level: 0.11, attack: 0.012, decay: 0.6 },
      ],
    },
    {
      pattern: '....X.x?....X.x?',
      notes: [
        { wave: 'noise', hz: 6270, q: 14, level: 0.03, decay: 0.4, pan: 0.35 },
        { wave: 'noise', hz: 4700, q: 18, level: 0.022, decay: 0.3, pan: -0.35 },
      ],
    },
  ],
  lead: (hz) => [
    { wave: 'triangle', hz, level: 0.135, decay: 3.2 },
    { wave: 'sine', hz: hz * 2, level: 0.05, decay: 1.6 },
  ],
  chime: (hz) => glass(hz, 1),
  ground: [
    {
      wave: 'noise',
      hz: 1300,
      q: 2.2,
      level: 0.1,
      decay: 0.07,
      slide: { from: 0.6, seconds: 0.09 },
      strikes: times(4, (index) => [0.02 * index, 1 - 0.15 * index]),
    },
  ],
};
