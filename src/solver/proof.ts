import { distanceSquared } from '../core/grid';
import type { HardStep } from './hard-steps';
import { Fact, type Knowledge } from './knowledge';
import { patternOf } from './patterns';
import type { Position } from './position';
import type { Proof, Reason } from './reason';

/** The proof of each cell that a step decides, from what is known just before it. */
export function proofsBy(position: Position, knowledge: Knowledge, step: HardStep): Proof[] {
  const { unknownBeside, wantedBy, neighboursOf, facts } = knowledge;
  const constraints = step.clues.map((clue) => ({ clue, cells: unknownBeside(clue), mines: wantedBy(clue) }));
  const pattern = patternOf(position, step, constraints);
  const around = [...new Set(step.clues.flatMap(neighboursOf))];
  const beside = (fact: number) => around.filter((cell) => facts[cell] === fact);
  const mines = step.counts ? knowledge.cellsThatAre(Fact.mine) : beside(Fact.mine);
  const allCleared = step.counts ? knowledge.cellsThatAre(Fact.safe) : [];

  const prove = (cell: number, mined: boolean): Proof => {
    const away = (clue: number) => distanceSquared(position, clue, cell);
    const clues = [...step.clues].sort((a, b) => away(a) - away(b));
    const reason = step.counts
      ? reasonByCount(position, knowledge, clues.length, !mined && !around.includes(cell))
      : reasonByClues(position, clues, mined, wantedBy);
    // A clue that has all its mines says nothing about which other neighbours were cleared before.
    const near = reason.rule === 'clue-satisfied' ? [] : beside(Fact.safe);
    return {
      cell,
      clues,
      mines,
      cleared: reason.rule === 'count-cases' ? allCleared : near,
      reason,
      pattern,
    };
  };
  return [...step.mines.map((cell) => prove(cell, true)), ...step.safe.map((cell) => prove(cell, false))];
}

function reasonByCount(
  { mineCount }: Position,
  { minesLeft }: Knowledge,
  clueCount: number,
  isSafeAndAway: boolean,
): Reason {
  if (!isSafeAndAway) return { rule: 'count-cases', minesLeft };
  return clueCount === 0 ? { rule: 'count-done', mineCount } : { rule: 'count-needed', minesLeft };
}

/** `clues` begin with the one beside the cell in question. */
function reasonByClues(
  { tiles }: Position,
  clues: readonly number[],
  mined: boolean,
  wantedBy: (clue: number) => number,
): Reason {
  const [near = 0, far] = clues;
  if (clues.length > 2) return { rule: 'cases', clueCount: clues.length };
  const number = tiles[near] ?? 0;
  if (far === undefined) return { rule: mined ? 'clue-full' : 'clue-satisfied', number };
  const other = tiles[far] ?? 0;
  return mined
    ? { rule: 'pair-mine', number, other, needed: wantedBy(near), shared: wantedBy(far) }
    : { rule: 'pair-safe', number, other, needed: wantedBy(far), shared: wantedBy(near) };
}
