import { allCells, sharedNeighbours } from './grid';
import { isNumber, Tile, type View } from './view';

/** How far a cell's ground has grown back, which shows how finished the cell is. */
export const Healing = {
  /** Closed, hidden or blown up. */
  none: 0,
  /** A number that still has work round it. */
  working: 1,
  /** A number whose closed neighbours are all flagged, exactly as many as it says. */
  finished: 2,
  /** A zero. */
  opening: 3,
} as const;

/** Read from the view alone, so it gives nothing away. */
export function healingAt(view: View, cell: number): number {
  const tile = view.tiles[cell];
  if (!isNumber(tile)) return Healing.none;
  if (tile === 0) return Healing.opening;
  if (view.phase === 'won') return Healing.finished;
  let mines = 0;
  for (const next of sharedNeighbours(view, cell)) {
    const neighbour = view.tiles[next];
    if (isNumber(neighbour)) continue;
    if (!countsAsMine(view, neighbour)) return Healing.working;
    mines++;
  }
  return mines === tile ? Healing.finished : Healing.working;
}

/** The cells whose healing may differ between two views of one field: those that changed, and their neighbours. */
export function cellsToHeal(before: View, view: View): number[] {
  if (before.phase !== view.phase || before.rules.flags !== view.rules.flags) return allCells(view);
  const cells: number[] = [];
  const isListed = new Uint8Array(view.tiles.length);
  const list = (cell: number) => {
    if (!isListed[cell]) cells.push(cell);
    isListed[cell] = 1;
  };
  for (let cell = 0; cell < isListed.length; cell++) {
    if (view.tiles[cell] === before.tiles[cell]) continue;
    list(cell);
    sharedNeighbours(view, cell).forEach(list);
  }
  return cells;
}

function countsAsMine({ rules, phase }: View, tile: number | undefined): boolean {
  if (tile === Tile.hidden) return false;
  // A crater that armour took is as good as a flag, but the one that ends a game must not finish anything.
  if (tile === Tile.blown && rules.flags) return phase !== 'lost';
  // Where there are no flags, a number is finished once nothing beside it is left to dig.
  return !rules.flags || tile === Tile.flag;
}
