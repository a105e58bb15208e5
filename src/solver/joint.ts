import type { Constraint } from './constraints';
import type { Deduction } from './knowledge';

/** The mines not yet found, and all the cells that they may be in. */
export type Count = Pick<Constraint, 'cells' | 'mines'>;

/** What a few constraints prove when taken at once, with the count of mines if it is given. */
export function jointStep(constraints: readonly Constraint[], count?: Count): Deduction {
  const all = count ? [...constraints, count] : constraints;
  const boxes = boxesOf(all);
  const wanted = all.map(({ mines }) => mines);
  const room = all.map(({ cells }) => cells.length);

  /** Tries every number of mines in this box and the later ones, and notes those that fit. */
  const fill = (place: number): boolean => {
    const box = boxes[place];
    if (!box) return true;
    const size = box.cells.length;
    let least = 0;
    let most = size;
    for (const index of box.within) {
      room[index] = (room[index] ?? 0) - size;
      least = Math.max(least, (wanted[index] ?? 0) - room[index]);
      most = Math.min(most, wanted[index] ?? 0);
    }
    let fits = false;
    for (let mines = least; mines <= most; mines++) {
      for (const index of box.within) wanted[index] = (wanted[index] ?? 0) - mines;
      if (fill(place + 1)) {
        fits = true;
        box.mayHoldMine ||= mines > 0;
        box.mayBeSafe ||= mines < size;
      }
      for (const index of box.within) wanted[index] = (wanted[index] ?? 0) + mines;
    }
    for (const index of box.within) room[index] = (room[index] ?? 0) + size;
    return fits;
  };
  fill(0);

  const safe: number[] = [];
  const mines: number[] = [];
  for (const { cells, mayBeSafe, mayHoldMine } of boxes)
    if (mayBeSafe !== mayHoldMine) (mayBeSafe ? safe : mines).push(...cells);
  return { clues: constraints.map(({ clue }) => clue), safe, mines };
}

/** Cells that lie within the same constraints. */
interface Box {
  readonly cells: number[];
  readonly within: number[];
  mayHoldMine: boolean;
  mayBeSafe: boolean;
}

function boxesOf(constraints: readonly Count[]): Box[] {
  const cells: number[] = [];
  const masks: number[] = [];
  constraints.forEach((constraint, index) => {
    const earlier = cells.length;
    for (const cell of constraint.cells) {
      const place = earlier > 0 ? cells.lastIndexOf(cell, earlier - 1) : -1;
      if (place >= 0) masks[place] = (masks[place] ?? 0) | (1 << index);
      else masks[cells.push(cell) - 1] = 1 << index;
    }
  });
  const boxes: Box[] = [];
  const byMask: (Box | undefined)[] = [];
  masks.forEach((mask, place) => {
    let box = byMask[mask];
    if (!box) {
      box = { cells: [], within: [], mayHoldMine: false, mayBeSafe: false };
      for (let index = 0; index < constraints.length; index++)
        if (mask & (1 << index)) box.within.push(index);
      byMask[mask] = box;
      boxes.push(box);
    }
    box.cells.push(cells[place] ?? 0);
  });
  return boxes;
}
