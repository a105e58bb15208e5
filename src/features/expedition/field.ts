import { signal } from '@preact/signals';
import type { GameEvent } from '../../core/events';
import type { Move } from '../../core/game';
import { Tile, type View } from '../../core/view';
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
import { cellEffectsOf, type GearEffect, type Scan, scanOf } from './gear-effects/effects';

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
  /** What the gear is seen doing. It is not saved, so a reload replays nothing. */
  readonly effects = signal<readonly GearEffect[]>([]);
  plan: FieldPlan;
  private lastEvents: readonly GameEvent[] | null = null;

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
      this.addEffects(this.scan(move.cell, this.plan.scan_area).map((scan) => ({ kind: 'scan', scan })));
    } else await this.host.send(move);
    this.makeDueSweeps(move.cell);
  }

  showSurvey(): void {
    if (this.plan.fair) this.addEffects([{ kind: 'survey' }]);
  }

  endEffect(ended: GearEffect): void {
    this.effects.value = this.effects.peek().filter((effect) => effect !== ended);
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

  protected onViewChange(before: View, events: readonly GameEvent[]): void {
    const { phase } = this.host.view;
    if (phase !== 'playing') this.isAiming.value = false;
    // A pause hides what a scan has found, and the first digits are not kept under the optics.
    if (phase === 'paused' || (before.phase === 'ready' && phase !== 'ready')) this.effects.value = [];
    this.lastEvents = events;
    this.addEffects(cellEffectsOf(events));
  }

  private addEffects(added: GearEffect[]): void {
    if (added.length > 0 && this.host.view.phase !== 'paused')
      this.effects.value = [...this.effects.peek(), ...added];
  }

  /** Empty if the host has refused it. */
  private scan(cell: number, area: number): Scan[] {
    this.lastEvents = null;
    this.host.scan(cell, area);
    return this.lastEvents ? [scanOf(cell, this.lastEvents)] : [];
  }

  /** Makes the sweeps that the log lacks: all of them after the first dig, or any that a pause held up. */
  private makeDueSweeps(start = 0): void {
    const scans = sweepCells(this.plan)
      .slice(scansIn(this.host.record))
      .flatMap((cell) => this.scan(cell, this.plan.sweep_area));
    if (scans.length > 0) this.addEffects([{ kind: 'flight', start, scans }]);
  }
}
