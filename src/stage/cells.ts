import type { GameEvent } from '../core/events';
import { LANTERN_SIGHT } from '../core/game';
import { areaOf, cellAt, columnOf, contains, distanceSquared, rowOf, type Size } from '../core/grid';
import { isNumber, Tile, type View } from '../core/view';
import { HealingTimes, LONG_AGO } from './healing-times';
import { Scars } from './scars';
import { FrameSlot } from './uniform-slots';

/** What a cell's turf is doing. Only the short grass of healed ground sprouts. */
export const Motion = { still: 0, leaving: 1, rising: 2, pressed: 3, sprouting: 4 } as const;

const TURF_SECONDS = 0.6;
const GROWTH_SECONDS = 0.8;

/** Seconds until a cascade's wave reaches a depth. However far it runs, it is over in half a second. */
export const waveDelay = (depth: number, deepest: number): number =>
  depth * Math.min(0.04, 0.45 / (deepest || 1));

/** Seconds until each of some cells is reached by a chain that starts at `origin`, nearest first. */
export function chainDelays(view: View, origin: number, cells: readonly number[]): Map<number, number> {
  const near = cells.map((cell) => ({ cell, away: distanceSquared(view, cell, origin) }));
  near.sort((a, b) => a.away - b.away);
  const span = Math.min(2.4, 0.13 * near.length);
  return new Map(near.map(({ cell }, place) => [cell, 0.45 + span * (place / near.length) ** 0.7]));
}

export const plantingDelay = (place: number, count: number): number =>
  (place / count) * Math.min(0.9, count * 0.06);

/** The field as it is shown: the view's tiles, and the one time at which each last changed. */
export class Cells {
  width = 0;
  height = 0;
  tiles: Uint8Array = new Uint8Array(0);
  starts = new Float64Array(0);
  lanterns: ReadonlySet<number> = new Set();
  flagColors: View['flagColors'];
  pressed: readonly number[] = [];
  /** Whether a won island's place has replaced all turf, flags and digits. */
  sunk = false;
  readonly healing = new HealingTimes();
  readonly scars = new Scars();
  /** When the last moving turf, and the last healing ground, come to rest. */
  restsAt = LONG_AGO;
  /** While the field grows: the size that it had, and when it began. */
  growth: (Size & { start: number }) | null = null;

  private view: View | null = null;
  private motions = new Uint8Array(0);
  /** Lantern light at each corner of the grid. */
  private lamps = new Float32Array(0);

  /** With `continues`, the view follows the last one in the same scene. */
  show(view: View, events: readonly GameEvent[], now: number, continues: boolean): void {
    const { width, height } = this;
    const resized = view.width !== width || view.height !== height;
    const follows = !resized && continues && view.phase !== 'paused';
    if (!follows) this.reset(view);
    const before = this.view;
    this.view = view;
    this.tiles = view.tiles;
    this.flagColors = view.flagColors;
    this.lanterns = new Set(view.phase === 'paused' ? [] : view.lanterns);
    this.spreadLamps();
    if (view.rules.sight === null) this.lightFlags();
    if (view.phase === 'paused') return this.scars.show(view, this.starts);
    if (continues && resized && view.width >= width && view.height >= height) this.grow(width, height, now);
    for (const event of events) this.start(view, event, now);
    this.scars.show(view, this.starts);
    if (follows && before) this.healing.follow(view, before, events, this.starts, now);
    this.restsAt = Math.max(this.restsAt, this.healing.restsAt);
  }

  /** Tells the shaders how far new ground has still to rise, from 1 to 0. */
  advanceGrowth(now: number, atOnce: boolean, frame: Float32Array): void {
    if (this.growth && (atOnce || now >= this.growth.start + GROWTH_SECONDS)) this.growth = null;
    const { growth } = this;
    frame[FrameSlot.oldWidth] = growth?.width ?? 0;
    frame[FrameSlot.oldHeight] = growth?.height ?? 0;
    frame[FrameSlot.ungrown] = growth ? Math.min(1, 1 - (now - growth.start) / GROWTH_SECONDS) ** 2 : 0;
  }

  /** Undefined outside the field. */
  tileAt(x: number, y: number): number | undefined {
    return contains(this, x, y) ? this.tiles[cellAt(this, x, y)] : undefined;
  }

  isSeen(x: number, y: number): boolean {
    return this.tileAt(x, y) !== Tile.hidden;
  }

  isRaised(cell: number): boolean {
    const tile = this.tiles[cell];
    return !this.sunk && !isNumber(tile) && tile !== Tile.blown;
  }

  motionOf(cell: number, now: number): number {
    if (this.isRaised(cell) && this.pressed.includes(cell)) return Motion.pressed;
    const moves = now < (this.starts[cell] ?? 0) + TURF_SECONDS;
    const motion = moves ? (this.motions[cell] ?? Motion.still) : Motion.still;
    return this.isRaised(cell) === (motion === Motion.leaving) ? Motion.still : motion;
  }

  /** Whether turf stands at its full height at a place in the field. */
  stands(x: number, y: number, now: number): boolean {
    const cell = cellAt(this, x, y);
    return contains(this, x, y) && this.isRaised(cell) && this.motionOf(cell, now) === Motion.still;
  }

  lampAt(x: number, y: number): number {
    return this.lamps[Math.max(0, y) * (this.width + 1) + Math.max(0, x)] ?? 0;
  }

  private reset(view: View): void {
    this.width = view.width;
    this.height = view.height;
    this.starts = new Float64Array(areaOf(view)).fill(LONG_AGO);
    this.motions = new Uint8Array(areaOf(view));
    this.lamps = new Float32Array((view.width + 1) * (view.height + 1));
    this.restsAt = LONG_AGO;
    this.growth = null;
    this.healing.reset(view);
  }

  private move(cell: number, motion: number, start: number): void {
    this.motions[cell] = motion;
    this.starts[cell] = start;
    this.restsAt = Math.max(this.restsAt, start + TURF_SECONDS);
  }

  /** Turf comes back in a wave from the far corner, and reaches the new ground as that rises. */
  private grow(width: number, height: number, now: number): void {
    this.growth = { width, height, start: now };
    for (let cell = 0; cell < this.tiles.length; cell++) {
      const along = (columnOf(this, cell) + rowOf(this, cell)) / (this.width + this.height);
      this.move(cell, Motion.rising, now + 0.6 * along - 0.1);
    }
  }

  private start(view: View, event: GameEvent, now: number): void {
    if (event.type === 'opened') {
      const deepest = Math.max(...event.depths);
      event.cells.forEach((cell, place) => {
        this.move(cell, Motion.leaving, now + waveDelay(event.depths[place] ?? 0, deepest));
      });
    } else if (event.type === 'marked' || event.type === 'blast') {
      this.begin(event.cell, now);
    } else if (event.type === 'lost') {
      this.begin(event.cell, now);
      for (const [cell, delay] of chainDelays(view, event.cell, event.mines)) this.begin(cell, now + delay);
    } else if (event.type === 'won') {
      event.planted.forEach((cell, place) => {
        this.begin(cell, now + plantingDelay(place, event.planted.length));
      });
    }
  }

  private begin(cell: number, start: number): void {
    this.motions[cell] = Motion.still;
    this.starts[cell] = start;
  }

  /** Outside Night mode a flag is a lamp, which shows at dusk. */
  private lightFlags(): void {
    const { tiles, lamps, width } = this;
    for (let cell = tiles.indexOf(Tile.flag); cell >= 0; cell = tiles.indexOf(Tile.flag, cell + 1)) {
      const first = cell + rowOf(this, cell);
      for (const corner of [first, first + 1, first + width + 1, first + width + 2])
        lamps[corner] = Math.min(1, (lamps[corner] ?? 0) + 0.7);
    }
  }

  private spreadLamps(): void {
    const reach = Math.sqrt(LANTERN_SIGHT) + 1;
    this.lamps.fill(0);
    for (const lantern of this.lanterns) {
      const column = columnOf(this, lantern);
      const row = rowOf(this, lantern);
      for (let y = Math.max(0, row - 3); y <= Math.min(this.height, row + 4); y++) {
        for (let x = Math.max(0, column - 3); x <= Math.min(this.width, column + 4); x++) {
          const corner = y * (this.width + 1) + x;
          const glow = 1 - (Math.hypot(x - column - 0.5, y - row - 0.5) / reach) ** 2;
          this.lamps[corner] = Math.max(this.lamps[corner] ?? 0, glow);
        }
      }
    }
  }
}
