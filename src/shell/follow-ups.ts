type Job = () => void;

/** Runs `run` in a task of its own. Unlike a timer's, that is neither put off nor slowed in a hidden page. */
export function taskPoster(): (run: Job) => void {
  const { port1, port2 } = new MessageChannel();
  const posted: Job[] = [];
  port1.addEventListener('message', () => posted.shift()?.());
  port1.start();
  return (run) => {
    posted.push(run);
    port2.postMessage(null);
  };
}

/**
 * What follows from a move and need not hold up its frame: the HUD, the sound, the minimap, the screen reader's
 * grid and the counting of an ended game. Each job gets a task of its own, so frames and input come between them.
 */
export class FollowUps {
  private readonly jobs: Job[] = [];
  private holds = 0;

  constructor(private readonly post: (run: Job) => void) {}

  /** Jobs that are added meanwhile wait. */
  during(work: Job): void {
    this.holds++;
    try {
      work();
    } finally {
      this.holds--;
    }
  }

  /** Jobs run in order. Outside a move, and with none waiting, a job runs at once. */
  readonly add = (job: Job): void => this.addAt(this.jobs.length, job);

  addFirst(job: Job): void {
    this.addAt(0, job);
  }

  /** Runs all that waits, for whoever is about to read or replace what it leaves. */
  finish(): void {
    while (this.jobs.length > 0) this.runNext();
  }

  private addAt(place: number, job: Job): void {
    if (this.holds === 0 && this.jobs.length === 0) return job();
    this.jobs.splice(place, 0, job);
    this.post(() => this.runNext());
  }

  private runNext(): void {
    const job = this.jobs.shift();
    if (job) this.during(job);
  }
}
