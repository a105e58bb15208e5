import { allCells, sharedNeighbours } from './grid';
import { Healing, healingAt } from './healing';
import { isNumber, Tile, type View } from './view';

/** What is left to do at a cell. */
export const Work = {
  /** Finished, flagged or hidden. */
  none: 0,
  /** Closed, and to be reached by way of other cells. */
  later: 1,
  /** Closed, and walled in by flags, so that no number will lead to it. */
  walled: 2,
  /** A number that is not finished, or a closed cell beside one. */
  now: 3,
} as const;

const isClosed = (tile: number | undefined) => tile === Tile.closed || tile === Tile.question;

/** A `Work` for each cell. Read from the view alone, so it gives nothing away. */
export function workOf(view: View): Uint8Array {
  const cells = allCells(view);
  const work = new Uint8Array(cells.length);
  for (const cell of cells) if (isClosed(view.tiles[cell])) work[cell] = Work.later;
  if (view.phase !== 'playing') return work;
  const isOpen = (cell: number) => isNumber(view.tiles[cell]);
  const numbers = cells.filter(isOpen);

  // Without flags, the closed cells round a finished number are the mines that it counts.
  for (const cell of view.rules.flags ? [] : numbers) {
    if (healingAt(view, cell) !== Healing.finished) continue;
    for (const next of sharedNeighbours(view, cell)) work[next] = Work.none;
  }
  for (const cell of numbers) {
    // A zero has closed neighbours where a flag stopped its cascade.
    if (healingAt(view, cell) === Healing.finished) continue;
    const around = sharedNeighbours(view, cell);
    if (view.tiles[cell] === 0 && around.every(isOpen)) continue;
    const closed = around.filter((next) => isClosed(view.tiles[next]) && work[next] !== Work.none);
    // What a number lacks may be done already, in the dark.
    const mayBeDone = around.some((next) => view.tiles[next] === Tile.hidden);
    if (closed.length > 0 || !mayBeDone) for (const each of [cell, ...closed]) work[each] = Work.now;
  }
  if (numbers.length > 0) markWalled(view, work);
  return work;
}

/** Marks the closed cells from which no other closed cells lead to a number or into the dark. */
function markWalled(view: View, work: Uint8Array): void {
  const reached = allCells(view).filter(
    (cell) => work[cell] === Work.now || view.tiles[cell] === Tile.hidden,
  );
  for (const cell of allCells(view)) if (work[cell] === Work.later) work[cell] = Work.walled;
  for (const cell of reached) {
    for (const next of sharedNeighbours(view, cell)) {
      if (work[next] !== Work.walled) continue;
      work[next] = Work.later;
      reached.push(next);
    }
  }
}

/** The cells to go to: those beside numbers, or once there are none, those that are walled in. */
export function nextWork(work: Uint8Array): number[] {
  const kind = work.includes(Work.now) ? Work.now : Work.walled;
  return [...work.keys()].filter((cell) => work[cell] === kind);
}
