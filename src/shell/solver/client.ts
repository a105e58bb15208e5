import type { LoadPart } from '../load-part';
import type { JobInput, JobName, JobOutput, SolverJob } from './jobs';

interface Waiting {
  job: SolverJob;
  resolve: (output: unknown) => void;
}

/** Runs the solver's jobs off the main thread, one at a time. */
export class SolverClient {
  /** In order; the first is the one that the worker has in hand. */
  private queue: Waiting[] = [];
  /** Null where no worker can run: jobs then run here, within the solver's own work limits. */
  private worker: Promise<Worker | null> | undefined;

  constructor(private readonly load: LoadPart) {}

  /** Starts the worker ahead of its first job. */
  prepare(): void {
    this.worker ??= this.startWorker();
  }

  /** A job that is cancelled through `signal` never resolves. */
  solve<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    signal?: AbortSignal,
  ): Promise<JobOutput<Name>> {
    return new Promise((resolve) => {
      const waiting: Waiting = { job: { name, input }, resolve: resolve as Waiting['resolve'] };
      signal?.addEventListener('abort', () => this.cancel(waiting));
      if (this.queue.push(waiting) === 1) void this.runFirst();
    });
  }

  private async startWorker(): Promise<Worker | null> {
    try {
      const { default: SolverWorker } = await import('./worker?worker&inline');
      const worker = new SolverWorker();
      worker.onerror = (event) => {
        event.preventDefault();
        this.replaceWorker(Promise.resolve(null));
      };
      return worker;
    } catch {
      return null;
    }
  }

  private replaceWorker(next: Promise<Worker | null>): void {
    void this.worker?.then((last) => last && Object.assign(last, { onerror: null }).terminate());
    this.worker = next;
    void this.runFirst();
  }

  private async runFirst(): Promise<void> {
    const [waiting] = this.queue;
    if (!waiting) return;
    const finish = (output: unknown) => {
      if (this.queue[0] !== waiting) return;
      this.queue.shift();
      waiting.resolve(output);
      void this.runFirst();
    };
    this.prepare();
    const worker = await this.worker;
    if (!worker) return finish((await this.load(() => import('./jobs'))).runJob(waiting.job));
    worker.onmessage = ({ data }) => finish(data);
    worker.postMessage(waiting.job);
  }

  private cancel(waiting: Waiting): void {
    const isRunning = this.queue[0] === waiting;
    this.queue = this.queue.filter((other) => other !== waiting);
    if (isRunning) this.replaceWorker(this.startWorker());
  }
}
