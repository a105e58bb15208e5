import * as v from 'valibot';
import { fold, layoutOf } from '../../../core/record';
import { summarise } from '../../../core/summary';
import { RecordSchema } from '../../../formats/record';
import type { StoredReplay } from '../../../formats/replay-list';
import { figuresOf, type LoggedGame, packMines } from '../../../progress/logged-game';
import type { PastGame } from '../../../progress/profile';

/** A game that a profile lists, with the figures that its replay tells. */
export function withFigures(game: PastGame, replay: StoredReplay | undefined): LoggedGame {
  const record = v.safeParse(RecordSchema, replay?.record);
  const ended = record.success && fold(record.output);
  const layout = record.success && layoutOf(record.output);
  if (!replay || !ended || !layout) return game;
  const { width, height, mines } = layout;
  // Its scenery was never stored, so its date stands for a seed.
  const island = {
    width,
    height,
    mines: packMines(mines),
    terrain: replay.terrain,
    scenery: game.date % 2 ** 32,
  };
  // Of the games that count, only the daily try has a cell opened for the player.
  const isDaily = replay.record.log.some(([, kind]) => kind === 'start');
  return {
    ...game,
    ...figuresOf(summarise(ended, game.timeMs)),
    ...(`${width}x${height}x${mines.length}` !== game.size && { grown: 1 }),
    ...(isDaily && { daily: new Date(game.date - game.timeMs).toISOString().slice(0, 10) }),
    ...(game.won && { island }),
  };
}
