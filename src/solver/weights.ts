import { clamp } from '../core/clamp';

/**
 * Counts of arrangements by how many mines they use. They reach 2^10000 on a large field, so each is
 * kept as its logarithm, and "none" stays exact as minus infinity.
 */
export interface Weights {
  /** The number of mines that `logs[0]` is about. */
  readonly low: number;
  readonly logs: number[];
}

export const LOG_ZERO = Number.NEGATIVE_INFINITY;

export function logSum(a: number, b: number): number {
  if (a === LOG_ZERO) return b;
  if (b === LOG_ZERO) return a;
  return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}

const logFactorials = [0];

function logFactorial(n: number): number {
  for (let next = logFactorials.length; next <= n; next++) {
    logFactorials.push((logFactorials[next - 1] ?? 0) + Math.log(next));
  }
  return logFactorials[n] ?? 0;
}

export const logChoose = (n: number, k: number): number =>
  k < 0 || k > n ? LOG_ZERO : logFactorial(n) - logFactorial(k) - logFactorial(n - k);

export function emptyWeights(low: number, high: number): Weights {
  const logs: number[] = [];
  for (let mines = low; mines <= high; mines++) logs.push(LOG_ZERO);
  return { low, logs };
}

export const highOf = ({ low, logs }: Weights): number => low + logs.length - 1;

export const mapWeights = ({ low, logs }: Weights, logOf: (mines: number) => number): Weights => ({
  low,
  logs: logs.map((_, place) => logOf(low + place)),
});

/** Adds `source`, with `mines` more mines and scaled by `log`, into the counts that `target` covers. */
export function addShifted(target: Weights, source: Weights, mines: number, log: number): void {
  const offset = source.low + mines - target.low;
  const end = Math.min(source.logs.length, target.logs.length - offset);
  for (let place = Math.max(0, -offset); place < end; place++) {
    const added = (source.logs[place] ?? LOG_ZERO) + log;
    target.logs[offset + place] = logSum(target.logs[offset + place] ?? LOG_ZERO, added);
  }
}

/** The sum, over each count k of `first`, of its weight times `second`'s weight for k + `mines`. */
export function dotShifted(first: Weights, second: Weights, mines: number): number {
  const offset = first.low + mines - second.low;
  let sum = LOG_ZERO;
  for (let place = 0; place < first.logs.length; place++) {
    sum = logSum(sum, (first.logs[place] ?? LOG_ZERO) + (second.logs[offset + place] ?? LOG_ZERO));
  }
  return sum;
}

/** The weights of two independent parts together. */
export function combine(a: Weights, b: Weights): Weights {
  const both = emptyWeights(a.low + b.low, highOf(a) + highOf(b));
  b.logs.forEach((log, place) => addShifted(both, a, b.low + place, log));
  return both;
}

/** The chance of a mine, from the weights with and without one. Exactly 0 or 1 only when it is certain. */
export function riskOf(logMined: number, logClear: number): number {
  if (logMined === LOG_ZERO) return 0;
  if (logClear === LOG_ZERO) return 1;
  const risk = 1 / (1 + Math.exp(logClear - logMined));
  return clamp(risk, Number.MIN_VALUE, 1 - Number.EPSILON);
}
