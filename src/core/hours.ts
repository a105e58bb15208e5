import { seededRandom } from './random';

/** The hours of the day that a scene can be lit by, in their order. */
export const HOURS = ['dawn', 'noon', 'evening', 'dusk'] as const;

export type Hour = (typeof HOURS)[number];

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
