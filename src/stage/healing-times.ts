import type { GameEvent } from '../core/events';
import { distanceSquared } from '../core/grid';
import { cellsToHeal, Healing, healingAt } from '../core/healing';
import { Tile, type View } from '../core/view';

export const LONG_AGO = -1e6;

/** The seconds that ground takes to heal and to wither. Shaders have them as SECONDS_ constants. */
export const HEALING_SECONDS = { heal: 0.75, wither: 0.3 } as const;

/** How far each cell's ground has healed, and when it last began to heal or to wither. */
export class HealingTimes {
  states = new Uint8Array(0);
  starts = new Float64Array(0);
  /** When the last change will be over. */
  restsAt = LONG_AGO;

  isAlive(cell: number): boolean {
    return (this.states[cell] ?? Healing.none) >= Healing.finished;
  }

  /** Shows a view's ground as if it had always been so. */
  reset(view: View): void {
    this.states = view.tiles.map((_, cell) => healingAt(view, cell));
    this.starts = new Float64Array(view.tiles.length).fill(LONG_AGO);
    this.restsAt = LONG_AGO;
  }

  /** `before` is the last view, and `dugAt` the time at which each cell's turf leaves. */
  follow(view: View, before: View, events: readonly GameEvent[], dugAt: Float64Array, now: number): void {
    const origin = originOf(events);
    for (const cell of cellsToHeal(before, view)) {
      const wasAlive = this.isAlive(cell);
      this.states[cell] = healingAt(view, cell);
      if (this.isAlive(cell) === wasAlive) continue;
      // What the light only finds or leaves has not changed.
      if (before.tiles[cell] === Tile.hidden || view.tiles[cell] === Tile.hidden)
        this.starts[cell] = LONG_AGO;
      else if (wasAlive) this.wither(cell, now);
      else {
        const reach = origin === null ? 0 : Math.sqrt(distanceSquared(view, cell, origin));
        this.start(cell, Math.max(now + Math.min(0.2, 0.07 * reach), (dugAt[cell] ?? 0) + 0.1));
      }
    }
  }

  /** From as far as it had healed. */
  private wither(cell: number, now: number): void {
    const healed = Math.min(1, (now - (this.starts[cell] ?? 0)) / HEALING_SECONDS.heal);
    this.start(cell, now - (1 - healed) * HEALING_SECONDS.wither);
  }

  private start(cell: number, time: number): void {
    this.starts[cell] = time;
    this.restsAt = Math.max(this.restsAt, time + HEALING_SECONDS.heal + 0.3);
  }
}

/** The cell that healing spreads from. */
function originOf(events: readonly GameEvent[]): number | null {
  for (const event of events) {
    if (event.type === 'opened') return event.origin;
    if (event.type === 'marked') return event.cell;
  }
  return null;
}
