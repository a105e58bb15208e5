import type { Picture } from '../../../shell/display/picture';
import type { AlbumIsland } from './island';

const SIZE = { width: 560, height: 420 };
/** About 45 kB each. */
const MOST_KEPT = 120;
/** A rest between pictures, in which the page scrolls and answers. */
const REST_MS = 40;
/** Nothing is drawn of what a fling passes. */
const SETTLE_MS = 160;

/** Draws the islands that are wanted, one at a time, and keeps the latest in memory. */
export class IslandPictures {
  private readonly kept = new Map<string, string>();
  private readonly wanted = new Map<AlbumIsland, (address: string) => void>();
  private terrain = '';
  private timer = 0;
  private isDrawing = false;

  constructor(private readonly stage: Picture['stage']) {}

  find({ id }: AlbumIsland): string | undefined {
    return this.kept.get(id);
  }

  /** Returns what withdraws the wish. Where nothing can be drawn, `onDrawn` is never called. */
  ask(island: AlbumIsland, onDrawn: (address: string) => void): () => void {
    this.wanted.set(island, onDrawn);
    this.drawAfter(SETTLE_MS);
    return () => void this.wanted.delete(island);
  }

  /** Frees the stage's textures. The pictures stay. */
  release(): void {
    this.stage.peek()?.releaseIslands();
  }

  private drawAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.drawNext(), ms);
  }

  private async drawNext(): Promise<void> {
    const wishes = [...this.wanted];
    // A change of terrain costs many pictures' work.
    const wish = wishes.find(([{ scene }]) => scene.terrain === this.terrain) ?? wishes[0];
    if (!wish || this.isDrawing) return;
    const [island] = wish;
    this.isDrawing = true;
    this.terrain = island.scene.terrain;
    const canvas = await this.stage.peek()?.drawIsland(island.scene, island.view(), SIZE.width, SIZE.height);
    if (canvas) {
      const address = canvas.toDataURL('image/jpeg', 0.88);
      canvas.width = canvas.height = 0;
      this.kept.set(island.id, address);
      for (const id of this.kept.keys()) if (this.kept.size > MOST_KEPT) this.kept.delete(id);
      this.wanted.get(island)?.(address);
    }
    this.wanted.delete(island);
    this.isDrawing = false;
    this.drawAfter(REST_MS);
  }
}
