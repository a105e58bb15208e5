import { apply } from './apply';
import { type Action, type Game, MARKS } from './game';
import { neighbours } from './grid';
import { fold, type GameRecord, type LogEntry } from './record';

/** Far beyond any real game, and small enough to save after each move and to fold at once. */
export const MAX_ENTRIES = 50_000;
/** Enough for an ordinary game on the largest field, which so keeps every click. */
const KEPT_WHOLE = 20_000;

/**
 * A shorter record that ends on the same field. Past the first entries, it leaves out wasted clicks and
 * marks that were taken back before the next cell opened, so only the counts of clicks and flags differ.
 */
export function compact(record: GameRecord): GameRecord {
  const start = fold(record, KEPT_WHOLE);
  if (!start) return record;
  const pieces: LogEntry[][] = [record.log.slice(0, KEPT_WHOLE)];
  let [before, game] = [start, start];
  let clicks: LogEntry[] = [];
  for (const entry of record.log.slice(KEPT_WHOLE)) {
    const next = apply(game, entry.action)?.game;
    if (!next) return record;
    // The last entry gives the record its length in time.
    if (opensNothing(entry.action, game, next) && entry !== record.log.at(-1)) clicks.push(entry);
    else {
      pieces.push(shorten(clicks, before, game), [entry]);
      clicks = [];
      before = next;
    }
    game = next;
  }
  return { setup: record.setup, log: pieces.flat() };
}

function opensNothing({ kind }: Action, before: Game, after: Game): boolean {
  const isClick = kind === 'mark' || kind === 'dig' || kind === 'chord' || kind === 'flagAround';
  return (
    isClick &&
    after.tally.openingMoves === before.tally.openingMoves &&
    after.phase === before.phase &&
    after.blastsSurvived === before.blastsSurvived
  );
}

/** Marks that lead from `before` to `after`, as `clicks` did; or `clicks`, if nothing shorter does. */
function shorten(clicks: LogEntry[], before: Game, after: Game): LogEntry[] {
  const lastTimes = new Map<number, number>();
  for (const { at, action } of clicks) {
    if ('cell' in action) lastTimes.set(action.cell, at);
    if (action.kind === 'flagAround')
      for (const cell of neighbours(before, action.cell)) lastTimes.set(cell, at);
  }
  const marks: LogEntry[] = [];
  let game = before;

  function mark(cell: number, at: number): void {
    const action: Action = { kind: 'mark', cell, mark: MARKS[after.covers[cell] ?? 0] ?? 'none' };
    game = apply(game, action)?.game ?? game;
    marks.push({ at, action });
  }

  for (const [cell, at] of [...lastTimes].sort((a, b) => a[1] - b[1])) {
    // In the dark, the first click only brings the light.
    for (let tries = 0; tries < 2 && game.covers[cell] !== after.covers[cell]; tries++) mark(cell, at);
  }
  if (after.light !== null && game.light !== after.light) mark(after.light, clicks.at(-1)?.at ?? 0);
  return game.light === after.light && marks.length < clicks.length ? marks : clicks;
}
