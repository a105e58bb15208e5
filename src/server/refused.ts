import type { Problem } from '../protocol/routes';

/** A request that is turned down: the client gets `problem`, and nothing is logged. */
export class Refused extends Error {
  constructor(
    readonly problem: Problem,
    readonly retrySeconds?: number,
  ) {
    super(problem);
  }
}
