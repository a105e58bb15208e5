import type { Field } from '../../core/levels';
import { seededRandom } from '../../core/random';
import { generateNoGuess } from '../../solver/generate';
import { hintInSight, type Sight } from '../../solver/night';
import type { Position } from '../../solver/position';
import { probabilitiesOf } from '../../solver/probabilities';
import { reviewInSight } from '../../solver/review';

const JOBS = {
  generate: ({ field, first, seed }: { field: Field; first: number; seed: number }) =>
    generateNoGuess(field, first, seededRandom(seed)),
  hint: ({ sight, distances }: { sight: Sight; distances: number[] }) =>
    hintInSight(sight, (cell) => distances[cell] ?? 0),
  probabilities: (position: Position) => probabilitiesOf(position),
  review: ({ sight, cell }: { sight: Sight; cell: number }) => reviewInSight(sight, cell),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface SolverJob {
  name: JobName;
  input: unknown;
}

export const runJob = ({ name, input }: SolverJob): unknown => JOBS[name](input as never);
