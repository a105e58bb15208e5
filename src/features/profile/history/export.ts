import { efficiencyOfGame, speedOfGame } from '../../../progress/game-figures';
import type { LoggedGame } from '../../../progress/logged-game';
import { type CsvCell, writeCsv } from './csv';

const rounded = (value: number | null) => value && Math.round(1000 * value) / 1000;
const sizePart = (index: number) => (game: LoggedGame) => Number(game.size.split('x')[index]) || null;

/** The same in every language, so that one sheet or script reads any player's file. */
const COLUMNS: Record<string, (game: LoggedGame) => CsvCell> = {
  id: (game) => game.id,
  date_utc: (game) => new Date(game.date),
  level: (game) => game.level,
  width: sizePart(0),
  height: sizePart(1),
  mines: sizePart(2),
  mode: (game) => game.mode,
  no_guess: (game) => Number(game.noGuess),
  grade: (game) => game.grade,
  daily: (game) => Number(game.daily !== undefined),
  won: (game) => Number(game.won),
  time_ms: (game) => game.timeMs,
  score: (game) => game.score,
  bbbv: (game) => game.bbbv,
  bbbv_cleared: (game) => game.clearedBbbv,
  bbbv_per_s: (game) => rounded(speedOfGame(game)),
  clicks: (game) => game.clicks,
  efficiency: (game) => rounded(efficiencyOfGame(game)),
  hints: (game) => game.hints,
  fields_before: (game) => game.grown,
};

export const historyAsCsv = (games: readonly LoggedGame[]): string =>
  writeCsv([Object.keys(COLUMNS), ...games.map((game) => Object.values(COLUMNS).map((cell) => cell(game)))]);
