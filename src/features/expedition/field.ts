import { signal } from '@preact/signals';
import type { Move } from '../../core/game';
import { Tile } from '../../core/view';
import {
  type FieldOutcome,
  type FieldPlan,
  fieldOutcomeOf,
  scansIn,
  setupOf,
  sweepCells,
} from '../../packs/minefield';
import { type FieldListener, type FieldServices, LiveField } from '../../shell/field/live-field';
import type { SavedField } from './formats';

export const freshField = (plan: FieldPlan): SavedField => ({
  plan,
  record: { setup: setupOf(plan), log: [] },
  timeMs: 0,
  paused: false,
  camera: null,
});

/** One minefield of a run, and the gear that acts on it. */
export class ExpeditionField extends LiveField {
  /** The next dig is a scan instead. */
  readonly isAiming = signal(false);
  plan: FieldPlan;

  constructor(services: FieldServices, saved: SavedField, seed: number, listener: FieldListener) {
    super(services, saved, { giftEveryMs: null, lanterns: () => saved.plan.caches }, seed);
    this.plan = saved.plan;
    this.resumeIfInterrupted();
    this.listen(listener);
  }

  get outcome(): FieldOutcome {
    return fieldOutcomeOf(this.plan, this.host.record, this.view.value, this.host.timeMs);
  }

  get scansLeft(): number {
    return this.plan.scans - this.outcome.scans;
  }

  async send(move: Move): Promise<void> {
    this.resume();
    // In the dark a click still only moves the light.
    const isScan = this.isAiming.peek() && this.host.view.tiles[move.cell] !== Tile.hidden;
    // With the flag switch on, a tap is a mark. Otherwise a mark is a hold or a key, which picks no spot.
    if (this.isAiming.peek() && move.kind === 'mark' && !this.services.flagging.peek())
      this.isAiming.value = false;
    else if (isScan) {
      this.isAiming.value = false;
      this.host.scan(move.cell, this.plan.scan_area);
    } else await this.host.send(move);
    this.makeDueSweeps();
  }

  toggleAim(): void {
    this.isAiming.value = !this.isAiming.value && this.view.value.phase === 'playing' && this.scansLeft > 0;
  }

  override resume(): void {
    super.resume();
    this.makeDueSweeps();
  }

  snapshot(camera: SavedField['camera']): SavedField {
    return { plan: this.plan, ...this.state(camera) };
  }

  protected async layMines(first: number, seed: number): Promise<readonly number[]> {
    const laid = await this.services.generateMines(this.host.view, first, this.plan.fair === 1, seed);
    this.plan = { ...this.plan, fair: Number(laid.noGuess) };
    return laid.mines;
  }

  protected onViewChange(): void {
    if (this.host.view.phase !== 'playing') this.isAiming.value = false;
  }

  /** Makes the sweeps that the log lacks: all of them after the first dig, or any that a pause held up. */
  private makeDueSweeps(): void {
    for (const cell of sweepCells(this.plan).slice(scansIn(this.host.record)))
      this.host.scan(cell, this.plan.sweep_area);
  }
}
