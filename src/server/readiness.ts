import type { RequestListener } from 'node:http';
import type { Service } from './unavailable';

/** Answers 200 if every check passes, and otherwise 503 with the services whose checks threw. */
export function createReadinessListener(checks: Record<Service, () => Promise<void>>): RequestListener {
  /** Anyone may ask, so requests that come together share one round of checks. */
  let round: Promise<string[]> | null = null;

  async function findFailing(): Promise<string[]> {
    const results = await Promise.allSettled(Object.values(checks).map((check) => check()));
    round = null;
    return Object.keys(checks).filter((_, index) => results[index]?.status === 'rejected');
  }

  return (_, response) => {
    round ??= findFailing();
    void round.then((failing) => {
      const headers = { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' };
      if (failing.length === 0) response.writeHead(200, headers).end('ok\n');
      else response.writeHead(503, headers).end(`unavailable: ${failing.join(', ')}\n`);
    });
  };
}
