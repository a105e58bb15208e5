import { HOURS } from '../../src/core/hours';
import { difficultyOf, randomMines } from '../../src/core/layout';
import { PRESETS } from '../../src/core/levels';
import { seededRandom } from '../../src/core/random';
import { packMines } from '../../src/progress/logged-game';

const START = Date.UTC(2020, 0, 1);
const HOUR = 3_600_000;

/** A Beginner win without a hint, an hour after the one before it, unless `changes` say otherwise. */
export const loggedGame = (number, changes = {}) => ({
  id: `g${number}`,
  date: START + number * HOUR,
  level: 'beginner',
  size: '9x9x10',
  mode: 'classic',
  noGuess: true,
  won: true,
  timeMs: 20_000,
  xp: 0,
  rankPoints: 0,
  bbbv: 20,
  clearedBbbv: 20,
  clicks: 25,
  hints: 0,
  ...changes,
});

/** A win that the album can draw. */
export function islandGame(number, level, terrain) {
  const { width, height, mineCount } = PRESETS[level];
  const mines = randomMines(PRESETS[level], 0, seededRandom(number));
  const { bbbv } = difficultyOf({ width, height, mines });
  const hour = HOURS[number % HOURS.length];
  const island = { width, height, mines: packMines(mines), terrain, scenery: number, hour };
  const figures = { bbbv, clearedBbbv: bbbv, clicks: bbbv + 9, timeMs: 900 * bbbv + 137 * number };
  return loggedGame(number, { level, size: `${width}x${height}x${mineCount}`, island, ...figures });
}

/** The games of a player who gets faster, and loses one in four. */
export function career(count) {
  const random = seededRandom(1);
  return Array.from({ length: count }, (_, number) => {
    const won = random() > 0.25;
    const bbbv = 10 + Math.floor(random() * 20);
    const clearedBbbv = won ? bbbv : Math.ceil(bbbv * random());
    const timeMs = Math.round(clearedBbbv * (500 + 500 * random()) * (2 - number / count));
    return loggedGame(number, {
      won,
      bbbv,
      clearedBbbv,
      timeMs,
      clicks: Math.ceil(clearedBbbv * (1 + random())),
    });
  });
}
