import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { RoomOptions } from '../../protocol/messages';
import type { MatchFields } from './fields';

export type FieldGenerator = (options: RoomOptions) => Promise<MatchFields>;

/** Generates fields on a thread of its own, one game at a time, so that no room waits for them. */
export function fieldGeneratorInWorker(builtFolder: string): FieldGenerator {
  let worker: Worker | null = null;
  let queue: Promise<unknown> = Promise.resolve();

  async function generate(options: RoomOptions): Promise<MatchFields> {
    worker ??= new Worker(join(builtFolder, 'server', 'fields-worker.js'), {
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    worker.postMessage(options);
    const [fields] = await once(worker, 'message');
    return fields as MatchFields;
  }

  return (options) => {
    const fields = queue.then(() => generate(options));
    // An error ends the thread; the next request starts another.
    queue = fields.catch(() => {
      worker = null;
    });
    return fields;
  };
}
