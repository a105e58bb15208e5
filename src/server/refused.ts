import type { ApiProblem } from '../protocol/routes';

/** A request that is turned down: the client gets `problem`, and nothing is logged. */
export class Refused extends Error {
  constructor(
    readonly problem: ApiProblem,
    readonly retrySeconds?: number,
  ) {
    super(problem);
  }
}
