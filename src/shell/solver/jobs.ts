import type { Grade } from '../../core/grades';
import type { Layout } from '../../core/layout';
import type { Field, PresetId } from '../../core/levels';
import type { PatternId } from '../../core/patterns';
import { seededRandom } from '../../core/random';
import { drillOf } from '../../solver/drill';
import { reviewTurn, type Turn } from '../../solver/game-review';
import { generateGraded, generateNoGuess } from '../../solver/generate';
import { gradeOf } from '../../solver/grade';
import { judge } from '../../solver/judge';
import { generateFields } from '../../solver/match-fields';
import { hintAllowingForDark, type LitAndWhole } from '../../solver/night';
import type { Position } from '../../solver/position';
import { probabilitiesOf } from '../../solver/probabilities';
import { reviewAllowingForDark } from '../../solver/review';

const JOBS = {
  generate: ({ field, first, seed, grade }: { field: Field; first: number; seed: number; grade?: Grade }) =>
    grade
      ? generateGraded(field, first, grade, seededRandom(seed))
      : generateNoGuess(field, first, seededRandom(seed)),
  grade: ({ layout, first }: { layout: Layout; first: number }) => gradeOf(layout, first),
  duel: ({ level, seed }: { level: PresetId; seed: number }) =>
    generateFields({ kind: 'duel', level }, seededRandom(seed)).layouts,
  hint: ({ positions, distances }: { positions: LitAndWhole; distances: number[] }) =>
    hintAllowingForDark(positions, (cell) => distances[cell] ?? 0),
  drill: ({ id, reduced, seed }: { id: PatternId; reduced: boolean; seed: number }) =>
    drillOf(id, reduced, seededRandom(seed)),
  judge,
  reviewTurns: (turns: Turn[]) => turns.map(reviewTurn),
  probabilities: (position: Position) => probabilitiesOf(position),
  review: ({ positions, cell }: { positions: LitAndWhole; cell: number }) =>
    reviewAllowingForDark(positions, cell),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface SolverJob {
  name: JobName;
  input: unknown;
}

export const runJob = ({ name, input }: SolverJob): unknown => JOBS[name](input as never);
