import { batch, type Signal, signal } from '@preact/signals';
import type { GameEvent } from '../../core/events';
import { isOver, type Move } from '../../core/game';
import { seededRandom } from '../../core/random';
import { Tile, type View } from '../../core/view';
import {
  type FieldPlan,
  type Outcome,
  outcomeOf,
  scansIn,
  setupOf,
  sweepCells,
} from '../../expedition/minefield';
import { Host } from '../../host/host';
import { hudText } from '../../ui/text/hud';
import { notify } from '../messages';
import { layField } from '../solo/laying';
import type { SavedField } from './formats';

export const freshField = (plan: FieldPlan): SavedField => ({
  plan,
  record: { setup: setupOf(plan), log: [] },
  timeMs: 0,
  paused: false,
  camera: null,
});

/** One minefield of a run: a host, the gear that acts on it, and the signals that the HUD reads. */
export class Sortie {
  readonly host: Host;
  readonly view: Signal<View>;
  readonly seconds = signal(0);
  /** The next dig is a scan instead. */
  readonly isAiming = signal(false);
  plan: FieldPlan;
  /** True while the player's own pause lasts. */
  isHeld = false;
  private timer = 0;
  /** Also while it is being built, when there is nobody to report to yet. */
  private isClosed = true;

  /** `report` is told after each change, and with null as each second passes. */
  constructor(
    { plan, record, timeMs, paused }: SavedField,
    seed: number,
    private readonly report: (events: readonly GameEvent[] | null) => void,
  ) {
    this.plan = plan;
    this.host = new Host({
      record,
      timeMs,
      mode: { giftEveryMs: null, lanterns: () => plan.caches },
      now: () => performance.now(),
      random: seededRandom(seed + 1),
      layMines: (first) => this.layMines(first, seed),
      onChange: (view, events) => this.onChange(view, events),
    });
    this.view = signal(this.host.view);
    if (paused) this.hold();
    this.isClosed = false;
    this.wind();
  }

  get outcome(): Outcome {
    return outcomeOf(this.plan, this.host.record, this.view.value, this.host.timeMs);
  }

  get scansLeft(): number {
    return this.plan.scans - this.outcome.scans;
  }

  async send(move: Move): Promise<void> {
    this.resume();
    // In the dark a click still only moves the light.
    const isScan = this.isAiming.peek() && this.host.view.tiles[move.cell] !== Tile.hidden;
    if (isScan) {
      this.isAiming.value = false;
      this.host.scan(move.cell, this.plan.scan_area);
    } else await this.host.send(move);
    this.sweep();
  }

  toggleAim(): void {
    this.isAiming.value = !this.isAiming.value && this.view.value.phase === 'playing' && this.scansLeft > 0;
  }

  hold(): void {
    this.isHeld = !isOver(this.host.view) && this.host.view.phase !== 'ready';
    this.host.pause();
  }

  resume(): void {
    this.isHeld = false;
    this.host.resume();
    this.sweep();
  }

  /** Ends all timers and reports, also of a first dig that is still on its way. */
  close(): void {
    this.isClosed = true;
    this.host.pause();
    clearTimeout(this.timer);
  }

  snapshot(camera: SavedField['camera']): SavedField {
    const { record, timeMs } = this.host;
    return { plan: this.plan, record, timeMs, paused: this.isHeld, camera };
  }

  /** Makes the sweeps that the log lacks: all of them after the first dig, or any that a pause held up. */
  private sweep(): void {
    for (const cell of sweepCells(this.plan).slice(scansIn(this.host.record)))
      this.host.scan(cell, this.plan.sweep_area);
  }

  private async layMines(first: number, seed: number): Promise<readonly number[]> {
    const { width, height, mineCount } = this.host.view;
    const laid = await layField({ width, height, mineCount }, first, this.plan.fair === 1, seed);
    if (this.plan.fair && !laid.noGuess) notify(() => hudText.value.generatorGaveUp);
    this.plan = { ...this.plan, fair: Number(laid.noGuess) };
    return laid.mines;
  }

  private onChange(view: View, events: readonly GameEvent[]): void {
    batch(() => {
      this.view.value = view;
      if (view.phase !== 'playing') this.isAiming.value = false;
      this.wind();
    });
    if (!this.isClosed) this.report(events);
  }

  /** Reads the clock, and wakes again when its second turns. */
  private wind(): void {
    const { timeMs, view } = this.host;
    this.seconds.value = Math.floor(timeMs / 1000);
    clearTimeout(this.timer);
    if (view.phase !== 'playing' || this.isClosed) return;
    const tick = () => {
      this.wind();
      this.report(null);
    };
    this.timer = window.setTimeout(tick, 1000 - (timeMs % 1000));
  }
}
