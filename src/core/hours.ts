import { seededRandom } from './random';

/** The hours of the day that a scene can be lit by, in their order. */
export const HOURS = ['dawn', 'noon', 'evening', 'dusk'] as const;

export type Hour = (typeof HOURS)[number];

/**
 * What an hour is like in any terrain. `shares` are those of a sun low on the left, high, and low on the right.
 * `onDarks` is how much of it reaches black, which at noon is more than all.
 */
export const SUNS = {
  dawn: { side: -1, shadow: 1.8, lamps: 0.3, shares: [0.92, 0.08, 0], onDarks: 0.05 },
  noon: { side: -0.6, shadow: 0.6, lamps: 0, shares: [0, 1, 0], onDarks: 2 },
  evening: { side: 1, shadow: 2, lamps: 0.5, shares: [0, 0.05, 0.95], onDarks: 0 },
  dusk: { side: 1, shadow: 1.4, lamps: 1, shares: [0, 0.2, 0.6], onDarks: -0.05 },
};

/** What a setting or a link may ask for. */
export const HOUR_CHOICES = ['auto', ...HOURS] as const;

export type HourChoice = (typeof HOUR_CHOICES)[number];

/** A player's first games, this many, are at noon. */
export const GAMES_AT_NOON = 3;

/** Mostly daylight. */
const LOTS: readonly Hour[] = [
  'noon',
  'noon',
  'noon',
  'noon',
  'noon',
  'dawn',
  'dawn',
  'evening',
  'evening',
  'dusk',
];

/** The hour that a scenery's seed draws for a player who has finished some games. */
export function drawHour(seed: number, gamesPlayed: number): Hour {
  if (gamesPlayed < GAMES_AT_NOON) return 'noon';
  // Apart from the wind and the clouds, which draw from the same seed.
  return LOTS[Math.floor(seededRandom(seed + 7)() * LOTS.length)] ?? 'noon';
}

/** The hour that is shown: the chosen one, or else the scene's own. */
export const hourShown = (choice: HourChoice, drawn: Hour = 'noon'): Hour =>
  choice === 'auto' ? drawn : choice;
