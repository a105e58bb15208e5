import { lookOf } from '../terrains/load-look';
import type { Terrain } from '../terrains/terrain';
import type { Job } from './steps';

export interface TerrainUser {
  /** What is left to do before a terrain can be baked; null if nothing can or need be done ahead. */
  jobFor(terrain: Terrain): Job<unknown> | null;
  /** The terrain has changed, some time after it was asked for. The old one is still on the screen. */
  onLateChange(): void;
  downloadFailed(error: unknown): void;
  fail(error: unknown): void;
}

/** Says which terrain to draw. The old one lives on while the next is fetched and prepared. */
export class TerrainSwitch {
  /** Null until the first has arrived. */
  current: Terrain | null = null;
  private pending: Promise<void> | null = null;
  private upcoming: Terrain | null = null;
  /** Counts the requests, so that one which has been overtaken does nothing. */
  private request = 0;

  constructor(private readonly user: TerrainUser) {}

  /** With `gently`, it is painted and compiled between frames first; otherwise in the frame that shows it. */
  changeTo(id: string, gently: boolean): void {
    const { value } = lookOf(id);
    this.cancel();
    if (value && (!gently || this.user.jobFor(value)?.done !== false)) this.current = value;
    else this.pending = this.changeLater(id, gently, this.request);
  }

  cancel(): void {
    this.request++;
    this.pending = null;
  }

  /** Fetches a terrain that a scene will soon name. If that fails, the scene tries again and reports it. */
  expect(id: string): void {
    const keep = (terrain: Terrain) => {
      this.upcoming = terrain;
      // With no picture yet, there is no frame to wait for.
      if (!this.current) this.prepareExpected();
    };
    if (lookOf(id).value) keep(lookOf(id).value as Terrain);
    else
      lookOf(id)
        .load()
        .then(keep, () => {});
  }

  /** Starts on the expected terrain, unless another is on its way. */
  prepareExpected(): void {
    if (!this.upcoming || this.pending) return;
    void this.prepare(this.upcoming);
    this.upcoming = null;
  }

  async settled(): Promise<void> {
    while (this.pending) await this.pending;
  }

  private async changeLater(id: string, gently: boolean, request: number): Promise<void> {
    const isLatest = () => request === this.request;
    try {
      const terrain = await lookOf(id).load();
      if (gently && isLatest()) await this.prepare(terrain);
      if (!isLatest()) return;
      this.pending = null;
      this.current = terrain;
      this.user.onLateChange();
    } catch (error) {
      if (!isLatest()) return;
      this.pending = null;
      this.user.downloadFailed(error);
    }
  }

  private async prepare(terrain: Terrain): Promise<void> {
    try {
      await this.user.jobFor(terrain)?.run();
    } catch (error) {
      this.user.fail(error);
    }
  }
}
