import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Terms } from '../../protocol/protocol';
import type { Deal } from './deal';

export type Dealer = (terms: Terms) => Promise<Deal>;

/** Deals on a thread of its own, one game at a time, so that no room waits while a field is generated. */
export function dealInThread(builtFolder: string): Dealer {
  let worker: Worker | null = null;
  let queue: Promise<unknown> = Promise.resolve();

  async function ask(terms: Terms): Promise<Deal> {
    worker ??= new Worker(join(builtFolder, 'server', 'deal-thread.js'), {
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    worker.postMessage(terms);
    const [dealt] = await once(worker, 'message');
    return dealt as Deal;
  }

  return (terms) => {
    const dealt = queue.then(() => ask(terms));
    // An error ends the thread; the next deal starts another.
    queue = dealt.catch(() => {
      worker = null;
    });
    return dealt;
  };
}
