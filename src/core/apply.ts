import type { GameEvent, Mark } from './events';
import {
  type Action,
  Cover,
  type Game,
  isBlown,
  isOver,
  MARKS,
  type Move,
  sightOf,
  type Tally,
} from './game';
import { allCells, areaOf, distanceSquared, neighbours } from './grid';
import { cluesOf, MINED } from './layout';

export interface Step {
  game: Game;
  events: GameEvent[];
}

type Cause = Extract<GameEvent, { type: 'opened' }>['cause'];

/** The one step of the rules. Null refuses the action; a wasted click is accepted, and only counted. */
export function apply(game: Game, action: Action): Step | null {
  if (isOver(game) || ('cell' in action && !isCell(game, action.cell))) return null;
  switch (action.kind) {
    case 'lay':
      return lay(game, action.mines, action.lanterns);
    case 'hint':
      return game.phase === 'playing' ? withoutEvents(addToTally(game, { hints: 1 })) : null;
    case 'pass':
      return game.phase === 'playing' ? withoutEvents(game) : null;
    case 'start':
    case 'gift':
      return openForPlayer(game, action.kind, action.cell);
    case 'scan':
      return scan(game, action);
    default:
      return click(game, action);
  }
}

const withoutEvents = (game: Game): Step => ({ game, events: [] });
const isCell = (game: Game, cell: number) => Number.isInteger(cell) && cell >= 0 && cell < areaOf(game);
const isDiggable = (cover: number | undefined) => cover === Cover.none || cover === Cover.question;

function addToTally(game: Game, added: Partial<Tally>): Game {
  const tally = { ...game.tally };
  for (const key of Object.keys(added) as (keyof Tally)[]) tally[key] += added[key] ?? 0;
  return { ...game, tally };
}

function lay(game: Game, mines: readonly number[], lanterns: readonly number[]): Step | null {
  const all = [...mines, ...lanterns];
  const isValid = new Set(all).size === all.length && all.every((cell) => isCell(game, cell));
  if (game.clues || mines.length !== game.mineCount || !isValid) return null;
  return withoutEvents({ ...game, clues: cluesOf({ ...game, mines }), lanterns });
}

function openForPlayer(game: Game, cause: 'start' | 'gift', cell: number): Step | null {
  if (game.phase !== (cause === 'start' ? 'ready' : 'playing')) return null;
  if (game.clues?.[cell] === MINED || !isDiggable(game.covers[cell])) return null;
  return open(
    cause === 'gift' ? addToTally(game, { gifts: 1 }) : moveLightTo(game, cell),
    [cell],
    cause,
    cell,
  );
}

function scan(before: Game, { cell: centre, area, skipsFlags }: Action & { kind: 'scan' }): Step | null {
  const isMined = (cell: number) => before.clues?.[cell] === MINED;
  const isWrongFlag = (cell: number) => before.covers[cell] === Cover.flag && !isMined(cell);
  const distance = (cell: number) => distanceSquared(before, cell, centre);
  // Of cells equally far, a wrong flag goes first: left standing among scanned cells, it would look right.
  const cells = allCells(before)
    .filter((cell) => isDiggable(before.covers[cell]) || (!skipsFlags && isWrongFlag(cell)))
    .sort((a, b) => distance(a) - distance(b) || Number(isWrongFlag(b)) - Number(isWrongFlag(a)))
    .slice(0, Math.max(0, area));
  if (before.phase !== 'playing' || cells.length === 0) return null;
  const covers = before.covers.slice();
  for (const cell of cells.filter(isMined)) covers[cell] = Cover.flag;
  const safe = cells.filter((cell) => !isMined(cell));
  const step = open({ ...before, covers }, safe, 'gift', centre);
  if (!step) return null;
  const remarked = cells.filter((cell) => isMined(cell) || isWrongFlag(cell)).filter(sightOf(step.game));
  const marked = remarked.map((cell): GameEvent => {
    const was = MARKS[before.covers[cell] ?? 0] ?? 'none';
    return { type: 'marked', cell, mark: isMined(cell) ? 'flag' : 'none', was };
  });
  return { game: step.game, events: [...marked, ...step.events] };
}

const moveLightTo = (game: Game, cell: number): Game =>
  game.rules.sight === null ? game : { ...game, light: cell };

function click(before: Game, move: Move): Step | null {
  if (move.kind !== 'dig' && !before.rules.flags) return null;
  const { cell } = move;
  const counted = addToTally(before, { clicks: 1 });
  const begins = move.kind === 'dig' && isDiggable(before.covers[cell]);
  const game = before.phase === 'playing' || begins ? moveLightTo(counted, cell) : counted;

  // A click that would touch a dark cell only brings the light there.
  const touched =
    move.kind === 'chord' || move.kind === 'flagAround' ? [cell, ...neighbours(game, cell)] : [cell];
  if (!touched.every(sightOf(before))) return withoutEvents(game);

  if (move.kind === 'mark') return mark(game, cell, move.mark);
  if (move.kind === 'chord') return chord(game, cell);
  if (move.kind === 'flagAround') return flagAround(game, cell);
  return begins ? open(game, [cell], 'dig', cell) : withoutEvents(game);
}

function mark(game: Game, cell: number, wanted: Mark): Step {
  const was = MARKS[game.covers[cell] ?? Cover.open];
  if (was === undefined || was === wanted) return withoutEvents(game);
  const covers = game.covers.slice();
  covers[cell] = Cover[wanted];
  const lastFlag = wanted === 'flag' ? { cell, before: game.lastFlag } : game.lastFlag;
  return {
    game: addToTally({ ...game, covers, lastFlag }, { moves: 1 }),
    events: [{ type: 'marked', cell, mark: wanted, was }],
  };
}

/** A crater is as good as a flag. */
const flagsAmong = (game: Game, cells: number[]) =>
  cells.filter((cell) => game.covers[cell] === Cover.flag || isBlown(game, cell)).length;

function flagAround(before: Game, cell: number): Step {
  const around = neighbours(before, cell);
  const targets = around.filter((next) => isDiggable(before.covers[next]));
  if (before.covers[cell] !== Cover.open || targets.length === 0) return withoutEvents(before);
  if (flagsAmong(before, around) + targets.length !== before.clues?.[cell]) return withoutEvents(before);
  let game = before;
  const events = targets.flatMap((target) => {
    const step = mark(game, target, 'flag');
    game = step.game;
    return step.events;
  });
  return { game: addToTally({ ...game, tally: before.tally }, { moves: 1 }), events };
}

function chord(game: Game, cell: number): Step | null {
  const around = neighbours(game, cell);
  const targets = around.filter((next) => isDiggable(game.covers[next]));
  if (game.covers[cell] !== Cover.open || targets.length === 0) return withoutEvents(game);
  if (flagsAmong(game, around) !== game.clues?.[cell]) return { game, events: [{ type: 'refused', cell }] };
  const step = open(game, targets, 'chord', cell);
  return step && { game: step.game, events: [{ type: 'chorded', cell }, ...step.events] };
}

function open(before: Game, targets: number[], cause: Cause, origin: number): Step | null {
  const { clues } = before;
  if (!clues) return null;
  const covers = before.covers.slice();
  for (const cell of targets) covers[cell] = Cover.open;
  const safe = targets.filter((cell) => clues[cell] !== MINED);
  const depths = cascade(before, covers, safe);
  const opened = [...depths.keys()];

  const mined = targets.filter((cell) => clues[cell] === MINED);
  const survived = mined.slice(0, (before.rules.armour ?? 0) - before.blastsSurvived);
  const blastsSurvived = before.blastsSurvived + survived.length;
  const blown = mined[survived.length];
  const safeLeft = before.safeLeft - opened.length;
  const phaseIfAlive = safeLeft === 0 ? 'won' : 'playing';
  const phase = blown === undefined ? phaseIfAlive : 'lost';
  const game = countOpening(
    { ...before, covers, safeLeft, phase, blastsSurvived },
    cause,
    safe.length,
    opened.length,
  );

  const events: GameEvent[] = [];
  const cells = opened.filter(sightOf(game));
  if (cells.length > 0) {
    events.push({ type: 'opened', cause, origin, cells, depths: cells.map((cell) => depths.get(cell) ?? 0) });
  }
  for (const cell of game.lanterns) if (depths.has(cell)) events.push({ type: 'lantern', cell });
  for (const cell of survived) events.push({ type: 'blast', cell });
  if (isOver(game)) {
    const mines: number[] = [];
    for (let cell = clues.indexOf(MINED); cell >= 0; cell = clues.indexOf(MINED, cell + 1))
      if (isDiggable(covers[cell])) mines.push(cell);
    events.push(blown === undefined ? { type: 'won', planted: mines } : { type: 'lost', cell: blown, mines });
  }
  return { game, events };
}

/** Opens outward from the zeros among `dug`, in `covers`. Returns each opened cell's depth. */
function cascade(game: Game, covers: Uint8Array, dug: number[]): Map<number, number> {
  const depths = new Map(dug.map((cell) => [cell, 0]));
  for (const [cell, depth] of depths) {
    if (game.clues?.[cell] !== 0) continue;
    for (const next of neighbours(game, cell)) {
      if (!isDiggable(covers[next])) continue;
      covers[next] = Cover.open;
      depths.set(next, depth + 1);
    }
  }
  return depths;
}

function countOpening(game: Game, cause: Cause, dug: number, opened: number): Game {
  if (cause === 'start' || cause === 'gift') return game;
  const cascaded = opened - dug;
  const largestCascade = cascaded > 0 ? Math.max(0, opened - game.tally.largestCascade) : 0;
  return addToTally(game, { moves: 1, openingMoves: opened > 0 ? 1 : 0, dug, cascaded, largestCascade });
}
