import type { Grade } from '../core/grades';
import { cluesOf, type Layout, MINED } from '../core/layout';
import type { Budget } from './arrangements';
import { firstHardStep, SETS_LIMIT } from './hard-steps';
import { Fact, Knowledge, kindOf, Step } from './knowledge';

/** The hardest kind of step that clearing a layout from `first` needs, or null if none is enough. */
export function hardestStepIn(layout: Layout, first: number, budget: Budget): number | null {
  const numbers = cluesOf(layout);
  if (numbers[first] === MINED) return null;
  const knowledge = new Knowledge({ ...layout, mineCount: layout.mines.length });
  knowledge.open(first, numbers[first] ?? 0);
  let hardest: number = Step.single;
  while (knowledge.unknownLeft > knowledge.minesLeft) {
    const simple = knowledge.next();
    const step = simple ?? firstHardStep(knowledge, budget);
    if (!step) return null;
    hardest = Math.max(hardest, simple ? kindOf(simple) : Step.hard);
    for (const cell of step.mines) knowledge.decide(cell, Fact.mine);
    for (const cell of step.safe) knowledge.open(cell, numbers[cell] ?? 0);
  }
  return hardest;
}

/** Null for a layout that needs a guess, or more than five numbers at once. */
export function gradeOf(layout: Layout, first: number): Grade | null {
  const hardest = hardestStepIn(layout, first, { left: 10 * SETS_LIMIT });
  if (hardest === null) return null;
  return hardest === Step.single ? 'easy' : hardest === Step.pair ? 'tricky' : 'hard';
}
