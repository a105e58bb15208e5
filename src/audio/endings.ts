import type { Random } from '../core/random';
import { arpeggio, type Music } from '../terrains/music';
import { between, type Note, pitchOf, placed, scatter, times } from '../terrains/note';

const CHAIN_SECONDS = 1.7;
const CHAIN_BLASTS = 7;

/**
 * The weight is in the sub-bass, which a phone cannot play. So a sawtooth falls with it, whose overtones
 * let the ear infer the bass, and the crack and the roar lie between 500 Hz and 3 kHz.
 */
function boom(random: Random): Note[] {
  const size = between(random, 0.92, 1.08);
  const fall = (from: number, seconds: number) => ({ slide: { from, seconds } });
  return [
    { wave: 'noise', hz: 2200 * size, q: 0.6, level: 0.36, decay: 0.28 },
    { wave: 'noise', hz: 520 * size, q: 0.9, level: 0.36, hold: 0.16, decay: 2.4, ...fall(3, 0.6) },
    { wave: 'sine', hz: 40 * size, level: 0.5, hold: 0.2, decay: 2, ...fall(3, 0.25) },
    {
      wave: 'sawtooth',
      hz: 46 * size,
      level: 0.28,
      hold: 0.05,
      decay: 1,
      cutoff: [2200, 250],
      ...fall(3, 0.3),
    },
    { wave: 'noise', hz: 95, q: 1.2, level: 0.2, attack: 0.15, hold: 0.4, decay: 4.5 },
    { wave: 'noise', hz: 2600, q: 2, level: 0.05, at: 0.35, decay: 0.07, strikes: scatter(random, 18, 1.5) },
  ];
}

/** The mine that was hit, then some of the others, further and further away. */
export function blast(
  pan: number,
  mines: readonly number[],
  random: Random,
  panOf: (cell: number) => number,
): Note[] {
  const count = Math.min(CHAIN_BLASTS, mines.length);
  const chain = times(count, (index) => {
    const hz = between(random, 330, 560);
    const thud: Note[] = [
      { wave: 'noise', hz, level: 0.28, decay: 0.6, slide: { from: 2.6, seconds: 0.15 } },
      { wave: 'sine', hz: hz / 8, level: 0.24, decay: 0.45, slide: { from: 2.2, seconds: 0.1 } },
    ];
    const at = 0.35 + (CHAIN_SECONDS * (index + 0.6 * random())) / CHAIN_BLASTS;
    const mine = mines[Math.floor(random() * mines.length)] ?? 0;
    return placed(thud, at, 1 - (0.65 * index) / CHAIN_BLASTS, panOf(mine));
  });
  return [...placed(boom(random), 0, 1, pan * 0.6), ...chain.flat()];
}

function firework(random: Random): Note[] {
  const hz = between(random, 500, 800);
  return [
    { wave: 'noise', hz, level: 0.11, decay: 0.4, slide: { from: 2, seconds: 0.08 } },
    {
      wave: 'noise',
      hz: hz * 7,
      q: 2,
      level: 0.035,
      at: 0.12,
      decay: 0.05,
      strikes: scatter(random, 10, 0.6),
    },
  ];
}

/** A run up to a held major chord, whatever the terrain's mode, under three seconds of fireworks. */
export function victory(terrainMusic: Music, random: Random): Note[] {
  // Every mode of the pentatonic scale holds one major triad; it starts where two whole tones follow.
  const { steps } = terrainMusic.scale;
  const major = steps.findIndex((step, index) => ((steps[(index + 2) % 5] ?? 0) - step + 12) % 12 === 4);
  const home = major > 2 ? major - 5 : major;
  const from = (degrees: number[]) => degrees.map((degree) => home + degree);
  const chord = from([-5, 0, 2, 3, 5]).map(
    (degree, index): Note => ({
      wave: 'triangle',
      hz: pitchOf(terrainMusic.scale, degree),
      level: 0.06,
      at: 0.6,
      attack: 0.06,
      hold: 0.7,
      decay: 3.4,
      pan: 0.2 * (index - 2),
    }),
  );
  const fireworks = times(5, (index) =>
    placed(
      firework(random),
      0.5 + 0.5 * (index + 0.5 * random()),
      1 - 0.1 * index,
      between(random, -0.7, 0.7),
    ),
  );
  return [
    ...placed(arpeggio(terrainMusic, from([0, 2, 3, 5, 7, 10]), 0.11), 0, 1.2),
    ...chord,
    ...fireworks.flat(),
  ];
}
