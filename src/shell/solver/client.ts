import { type Job, type JobInput, type JobName, type JobOutput, runJob } from './jobs';
import SolverWorker from './worker?worker&inline';

interface Waiting {
  job: Job;
  resolve: (output: unknown) => void;
}

/** In order; the first is the one that the worker has in hand. */
let queue: Waiting[] = [];
/** Null where no worker can run: jobs then run here, within the solver's own work limits. */
let worker = startWorker();

function startWorker(): Worker | null {
  try {
    const started = new SolverWorker();
    started.addEventListener('message', ({ data }) => {
      if (started !== worker) return;
      queue.shift()?.resolve(data);
      runNext();
    });
    started.addEventListener('error', (event) => {
      event.preventDefault();
      if (started !== worker) return;
      started.terminate();
      worker = null;
      runNext();
    });
    return started;
  } catch {
    return null;
  }
}

function runNext(): void {
  if (!worker) for (const { job, resolve } of queue.splice(0)) resolve(runJob(job));
  else if (queue[0]) worker.postMessage(queue[0].job);
}

/** Runs a job off the main thread. One that is cancelled through `signal` never resolves. */
export function solve<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  signal?: AbortSignal,
): Promise<JobOutput<Name>> {
  return new Promise((resolve) => {
    const waiting: Waiting = { job: { name, input }, resolve: resolve as Waiting['resolve'] };
    signal?.addEventListener('abort', () => cancel(waiting));
    if (queue.push(waiting) === 1) runNext();
  });
}

function cancel(waiting: Waiting): void {
  const isRunning = queue[0] === waiting;
  queue = queue.filter((other) => other !== waiting);
  if (!isRunning) return;
  worker?.terminate();
  worker = startWorker();
  runNext();
}
