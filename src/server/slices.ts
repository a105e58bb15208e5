// Requests share a thread with the rooms, so long work is cut up, and moves are answered in between.
import { setImmediate } from 'node:timers/promises';

export const SLICE_SIZE = 20;

/** Resolves after the messages that have arrived meanwhile. A plain `await` would go on before them. */
export const letMovesRun = (): Promise<void> => setImmediate();

export async function* slicesOf<Item>(items: readonly Item[]): AsyncGenerator<Item[]> {
  for (let first = 0; first < items.length; first += SLICE_SIZE) {
    await letMovesRun();
    yield items.slice(first, first + SLICE_SIZE);
  }
}

export async function mapInSlices<Item, Result>(
  items: readonly Item[],
  change: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for await (const slice of slicesOf(items)) results.push(...slice.map((item) => change(item)));
  return results;
}
