import { Refused } from './refused';

/** The longest wait for the database or for Redis. A request ends at its first such failure, so within 5 s. */
export const WAIT_MS = 3500;

export type Service = 'database' | 'Redis';

/** A service is locked, silent or down. The same work may succeed later. */
export class Unavailable extends Error {
  override name = 'Unavailable';

  constructor(
    readonly service: Service,
    cause: unknown,
  ) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(`${service}: ${message || code || String(cause)}`);
  }
}

/** Stops waiting for `work` after a time. It does not stop the work. */
export function withTimeout<Value>(service: Service, work: Promise<Value>, ms = WAIT_MS): Promise<Value> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Unavailable(service, `no answer in ${ms} ms`));
    // If this process was the one that stalled, the answer is waiting: let it be read first.
    const timer = setTimeout(() => setImmediate(giveUp), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** For work on what the processes share. Colyseus passes on Redis's errors unmarked, or never answers. */
export function viaRedis<Value>(work: Promise<Value>): Promise<Value> {
  return withTimeout('Redis', work).catch((error: unknown) => {
    throw error instanceof Refused || error instanceof Unavailable ? error : new Unavailable('Redis', error);
  });
}
