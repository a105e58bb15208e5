import { logFailure } from '../log';

const PAUSE_MS = { first: 200, longest: 3000 };

/** Repeats a failing attempt, with growing pauses, for as long as `mayRetry` allows. */
export async function retry<Value>(
  attempt: () => Promise<Value>,
  mayRetry: (error: unknown) => boolean,
): Promise<Value> {
  for (let pause = PAUSE_MS.first; ; pause = Math.min(2 * pause, PAUSE_MS.longest)) {
    try {
      return await attempt();
    } catch (error) {
      if (!mayRetry(error)) throw error;
      logFailure(error);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}
