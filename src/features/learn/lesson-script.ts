import { type Move, PLAIN_RULES } from '../../core/game';
import { cellAt } from '../../core/grid';
import type { GameRecord } from '../../core/record';
import type { Overlay } from '../../core/surface';
import type { View } from '../../core/view';

export type LessonStep = 'dig' | 'flag' | 'chord' | 'finish' | 'won' | 'lost';

const SIZE = { width: 7, height: 6 };
const at = (x: number, y: number) => cellAt(SIZE, x, y);

/** The first dig leaves one corner closed, with a 1 at its tip; the rest follows by single clues. */
export const LESSON_MINES = [at(3, 0), at(5, 0), at(3, 2), at(6, 2)];

export interface Task {
  step: LessonStep;
  /** The only move that is taken. */
  move: Move;
  overlay: Overlay;
}

export const TASKS: Task[] = [
  { step: 'dig', move: { kind: 'dig', cell: at(1, 4) }, overlay: { safe: [at(1, 4)] } },
  {
    step: 'flag',
    move: { kind: 'mark', cell: at(3, 2), mark: 'flag' },
    overlay: { clues: [at(2, 3)], mines: [at(3, 2)] },
  },
  {
    step: 'chord',
    move: { kind: 'chord', cell: at(4, 3) },
    overlay: { clues: [at(4, 3)], safe: [at(4, 2), at(5, 2)] },
  },
];

/** The lesson's field with its first tasks done. */
export function lessonRecord(tasksDone: number): GameRecord {
  const lay = { kind: 'lay', mines: LESSON_MINES, lanterns: [] } as const;
  return {
    setup: { ...SIZE, mineCount: LESSON_MINES.length, rules: PLAIN_RULES },
    log: [lay, ...TASKS.slice(0, tasksDone).map(({ move }) => move)].map((action) => ({ at: 0, action })),
  };
}

export const taskOf = (view: View): Task | undefined => TASKS[view.tally.moves];

export function stepOf(view: View): LessonStep {
  if (view.phase === 'won' || view.phase === 'lost') return view.phase;
  return taskOf(view)?.step ?? 'finish';
}
