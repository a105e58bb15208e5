/** Figures of a series of numbers, oldest first. */

/** The value that a share of the others lie below, read between its two neighbours. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = new Float64Array(values).sort();
  const place = (sorted.length - 1) * share;
  const [below = NaN, above = below] = sorted.subarray(Math.floor(place));
  return below + (above - below) * (place % 1);
}

/**
 * The speed player's average of each `size` times in a row: the mean of all but the best and the worst.
 * A failed attempt is `Infinity`, so one is dropped as the worst, and two make the average `Infinity`.
 */
export function trimmedAverages(times: readonly number[], size: number): number[] {
  return times.slice(size - 1).map((_, start) => {
    // Sorting each run would take a phone several frames for a long history.
    let best = Infinity;
    let worst = 0;
    let sum = 0;
    for (let at = start; at < start + size; at++) {
      const time = times[at] as number;
      best = Math.min(best, time);
      sum += Math.min(worst, time);
      worst = Math.max(worst, time);
    }
    return sum === Infinity ? sum : Math.round((sum - best) / (size - 2));
  });
}

/** Cuts a series into at most `most` runs of nearly equal length. */
export function runsOf<Value>(values: readonly Value[], most: number): Value[][] {
  const count = Math.min(most, values.length);
  const start = (run: number) => Math.floor((run * values.length) / count);
  return Array.from({ length: count }, (_, run) => values.slice(start(run), start(run + 1)));
}

/** Two to five round values for an axis, from at or below `low` to at or above `high`. */
export function ticksOf(low: number, high: number, steps: readonly number[]): number[] {
  const spans = (step: number) => Math.ceil(high / step) - Math.floor(low / step);
  let step = steps.find((one) => spans(one) <= 4) ?? steps.at(-1) ?? 1;
  while (spans(step) > 4) step *= 2;
  const first = spans(step) === 0 ? Math.max(0, low / step - 1) : Math.floor(low / step);
  return Array.from({ length: (spans(step) || 2) + 1 }, (_, index) => (first + index) * step);
}
