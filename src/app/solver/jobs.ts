import type { Field } from '../../core/levels';
import { seededRandom } from '../../core/random';
import { generateNoGuess } from '../../solver/generate';
import { hintFor } from '../../solver/hint';
import type { Position } from '../../solver/position';
import { probabilitiesOf } from '../../solver/probabilities';
import { reviewLoss } from '../../solver/review';

const JOBS = {
  generate: ({ field, first, seed }: { field: Field; first: number; seed: number }) =>
    generateNoGuess(field, first, seededRandom(seed)),
  hint: (position: Position) => hintFor(position),
  probabilities: (position: Position) => probabilitiesOf(position),
  review: ({ position, cell }: { position: Position; cell: number }) => reviewLoss(position, cell),
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;

export interface Job {
  name: JobName;
  input: unknown;
}

export const runJob = ({ name, input }: Job): unknown => JOBS[name](input as never);
