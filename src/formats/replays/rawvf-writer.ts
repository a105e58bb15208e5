import { apply } from '../../core/apply';
import type { Mark } from '../../core/events';
import { Cover, type Game, isOver, newGame } from '../../core/game';
import { allCells, columnOf, rowOf } from '../../core/grid';
import { difficultyOf, type Layout } from '../../core/layout';
import { durationOf, type GameRecord, type LogEntry } from '../../core/record';
import { fail, ok, type Result } from '../../core/result';
import { CLASSIC_LEVELS } from './binary';
import type { ButtonEvent } from './mouse';

/** What a game can hold that mouse events under the classic rules cannot. */
export type UnwritableCause = 'darkness' | 'gifts' | 'armour';

const SQUARE = 16;
const LEVEL_NAMES = ['Beginner', 'Intermediate', 'Expert'];
const secondsOf = (ms: number) => (ms / 1000).toFixed(3);

/** A game as the mouse events that would play it in a classic desktop game. */
export function writeRawvf(record: GameRecord, layout: Layout): Result<string, UnwritableCause> {
  if (record.setup.rules.sight !== null) return fail('darkness');
  const lines: string[] = [];
  let game = newGame(record.setup);
  let questions = false;

  function add({ at }: LogEntry, cell: number, ...events: ButtonEvent[]): void {
    const [x, y] = [columnOf(layout, cell), rowOf(layout, cell)];
    const place = `${x + 1} ${y + 1} (${(x + 0.5) * SQUARE} ${(y + 0.5) * SQUARE})`;
    for (const event of events) lines.push(`${secondsOf(at)} ${event} ${place}`);
  }

  /** A right click leads from closed to flag, then to a question mark if those are on, and back to closed. */
  function addMark(entry: LogEntry, cell: number, was: Mark, wanted: Mark): void {
    for (let mark = was; mark !== wanted; add(entry, cell, 'rc', 'rr')) {
      if (mark === 'flag' && questions !== (wanted === 'question')) {
        questions = !questions;
        add(entry, cell, 'mt');
      }
      mark = mark === 'flag' ? wanted : mark === 'none' ? 'flag' : 'none';
    }
  }

  for (const entry of record.log) {
    const { action } = entry;
    const step = apply(game, action);
    if (!step) continue;
    if (action.kind === 'gift' || action.kind === 'scan') return fail('gifts');
    if (step.game.blastsSurvived > 0) return fail('armour');
    if (action.kind === 'dig' || action.kind === 'start') add(entry, action.cell, 'lc', 'lr');
    if (action.kind === 'chord') add(entry, action.cell, 'lc', 'rc', 'lr', 'rr');
    const marks = step.events.filter((event) => event.type === 'marked');
    for (const { cell, was, mark } of marks) addMark(entry, cell, was, mark);
    const isMarking = action.kind === 'mark' || action.kind === 'flagAround';
    const isWasted = isMarking && marks.length === 0 && game.covers[action.cell] === Cover.open;
    if (isWasted) add(entry, action.cell, 'rc', 'rr');
    game = step.game;
  }
  // A last entry such as a hint has no click, and its time is kept by a move of the mouse.
  if (!isOver(game)) lines.push(`${secondsOf(durationOf(record))} mv 1 1 (0 0)`);
  return ok([...headerOf(layout, game, durationOf(record)), 'Events:', ...lines, ''].join('\n'));
}

function headerOf(layout: Layout, { phase }: Game, timeMs: number): string[] {
  const { width, height, mines } = layout;
  const level = CLASSIC_LEVELS.findIndex((each) => each.join() === [width, height, mines.length].join());
  const mined = new Set(mines);
  const letters = allCells(layout).map((cell) => (mined.has(cell) ? '*' : '0'));
  return [
    'RawVF_Version: Rev6',
    'Program: ISO MINES',
    `Level: ${LEVEL_NAMES[level] ?? 'Custom'}`,
    `Width: ${width}`,
    `Height: ${height}`,
    `Mines: ${mines.length}`,
    'Marks: Off',
    `Time: ${secondsOf(timeMs)}`,
    `BBBV: ${difficultyOf(layout).bbbv}`,
    ...(phase === 'won' || phase === 'lost' ? [`Status: ${phase}`] : []),
    'Board:',
    ...Array.from({ length: height }, (_, y) => letters.slice(y * width, (y + 1) * width).join('')),
  ];
}
