import type { Constraint } from './constraints';

/** Cells that touch the same clues, so that only their number of mines matters. */
export interface CellBox {
  readonly cells: readonly number[];
  readonly touches: readonly Contact[];
}

/** How a box bears on one constraint, at its turn in the count. */
export interface Contact {
  /** The place where the count keeps what this constraint still wants. It is used again once that is met. */
  readonly slot: number;
  /** The constraint's mines if this is its first box; otherwise 0. */
  readonly brings: number;
  /** Its cells in later boxes. */
  readonly room: number;
}

/** Constraints linked by shared cells. Only the total count of mines ties one group to another. */
export interface Group {
  readonly constraints: readonly Constraint[];
  /** In an order that leaves few constraints half decided at any time. */
  readonly boxes: readonly CellBox[];
  /** The most that are. */
  readonly slots: number;
}

/* A graph of clues and boxes, marked in place as it is walked: sets and maps cost several times more. */
interface ClueNode {
  readonly constraint: Constraint;
  readonly boxes: BoxNode[];
  room: number;
  slot: number;
  seen: boolean;
}

interface BoxNode {
  readonly cells: number[];
  readonly clues: ClueNode[];
  /** The box that these cells move to if the clue being added touches them. */
  splitsInto: BoxNode | null;
  placed: boolean;
}

const NO_SLOT = -1;

export function groupsOf(constraints: readonly Constraint[]): Group[] {
  const groups: Group[] = [];
  for (const clue of graphOf(constraints)) if (!clue.seen) groups.push(ordered(linkedTo(clue)));
  return groups;
}

function graphOf(constraints: readonly Constraint[]): ClueNode[] {
  const untouched: BoxNode = { cells: [], clues: [], splitsInto: null, placed: false };
  const boxOf = new Map<number, BoxNode>();
  const clues = constraints.map((constraint) => {
    const clue: ClueNode = {
      constraint,
      boxes: [],
      room: constraint.cells.length,
      slot: NO_SLOT,
      seen: false,
    };
    for (const cell of constraint.cells) {
      const box = boxOf.get(cell) ?? untouched;
      if (box.splitsInto?.clues[0] !== clue)
        box.splitsInto = { cells: [], clues: [clue, ...box.clues], splitsInto: null, placed: false };
      boxOf.set(cell, box.splitsInto);
    }
    return clue;
  });
  boxOf.forEach((box, cell) => {
    if (box.cells.push(cell) === 1) for (const clue of box.clues) clue.boxes.push(box);
  });
  return clues;
}

/** Nearest first, so that the last lies at one end of the group. */
function linkedTo(start: ClueNode): ClueNode[] {
  const linked = [start];
  start.seen = true;
  for (const { boxes } of linked) {
    for (const { clues } of boxes) {
      for (const clue of clues) {
        if (!clue.seen) linked.push(clue);
        clue.seen = true;
      }
    }
  }
  return linked;
}

/** Starts at one end, and always takes the box that begins the fewest constraints and finishes the most. */
function ordered(clues: ClueNode[]): Group {
  const boxes: CellBox[] = [];
  const freeSlots: number[] = [];
  let slots = 0;
  let pending: ClueNode[] = [];
  for (let box = cheapestOf(clues.slice(-1)); box; box = cheapestOf(pending)) {
    box.placed = true;
    const touches: Contact[] = [];
    for (const clue of box.clues) {
      const begins = clue.slot === NO_SLOT;
      if (begins) {
        clue.slot = freeSlots.pop() ?? slots++;
        pending.push(clue);
      }
      clue.room -= box.cells.length;
      touches.push({ slot: clue.slot, brings: begins ? clue.constraint.mines : 0, room: clue.room });
    }
    for (const clue of box.clues) if (clue.room === 0) freeSlots.push(clue.slot);
    pending = pending.filter((clue) => clue.room > 0);
    boxes.push({ cells: box.cells, touches });
  }
  return { constraints: clues.map(({ constraint }) => constraint), boxes, slots };
}

function cheapestOf(clues: ClueNode[]): BoxNode | null {
  let cheapest: BoxNode | null = null;
  let least = Number.POSITIVE_INFINITY;
  for (const { boxes } of clues) {
    for (const box of boxes) {
      if (box.placed) continue;
      let growth = 0;
      for (const { slot, room } of box.clues) {
        growth += (slot === NO_SLOT ? 1 : 0) - (room === box.cells.length ? 1 : 0);
      }
      if (growth >= least) continue;
      cheapest = box;
      least = growth;
    }
  }
  return cheapest;
}
