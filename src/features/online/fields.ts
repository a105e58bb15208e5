import { signal } from '@preact/signals';
import type { GameEvent } from '../../core/events';
import { isOver, newGame, PLAIN_RULES, type PlainMove } from '../../core/game';
import { PRESETS } from '../../core/levels';
import { randomSeed } from '../../core/random';
import { type View, viewOf } from '../../core/view';
import { type FieldChange, fieldOfSeat, type RoomState } from '../../protocol/messages';
import { patchView } from '../../protocol/patch';
import { PredictedView } from '../../protocol/predicted-view';
import type { StageAccess } from '../../shell/stage-access';

/** The fields of one online game. The player's own goes on the stage, once it has been presented. */
export class OnlineFields {
  readonly own;
  /** In co-op it stays untouched. */
  readonly rival;
  private stage: StageAccess | null = null;
  private predicted: PredictedView;
  /** How a duel went that the other field decided. */
  private ending: 'won' | 'lost' | null = null;
  private readonly seed = randomSeed(Math.random);
  private readonly waiters = new Map<number, () => void>();

  constructor(private readonly room: RoomState) {
    const untouched = viewOf(newGame({ ...PRESETS[room.level], rules: PLAIN_RULES }));
    this.predicted = new PredictedView(untouched);
    this.own = signal(untouched);
    this.rival = signal(untouched);
  }

  present(stage: StageAccess, terrain: string, blend: boolean): void {
    this.stage = stage;
    stage.showScene({ terrain, seed: this.seed, blend });
    this.show([]);
    if (!blend) stage.camera.fit();
  }

  reset(views: View[]): void {
    const place = fieldOfSeat(this.room, this.room.you);
    this.predicted = new PredictedView(views[place] as View);
    this.rival.value = views[1 - place] ?? this.rival.peek();
    this.show([]);
  }

  /** Shows moves that have been sent, by their serials, as one. Resolves when the server has answered them. */
  async expect(moves: [serial: number, move: PlainMove][]): Promise<void> {
    this.show(moves.flatMap(([serial, move]) => this.predicted.expect(serial, move)));
    await Promise.all(
      moves.map(([serial]) => new Promise<void>((resolve) => this.waiters.set(serial, resolve))),
    );
  }

  change(change: FieldChange): void {
    if (change.field !== fieldOfSeat(this.room, this.room.you)) {
      this.rival.value = patchView(this.rival.peek(), change.patch);
      return;
    }
    const serial = change.by?.seat === this.room.you ? change.by.serial : null;
    this.show(this.predicted.confirm(change, serial));
    if (serial !== null) this.answer(serial);
  }

  /** Takes back moves that will get no answer: all of them, unless some are named. */
  takeBack(serials = [...this.waiters.keys()]): void {
    for (const serial of serials) {
      this.predicted.forget(serial);
      this.answer(serial);
    }
    if (serials.length > 0) this.show([]);
  }

  /** Ends a game that did not end on this field, so that the music and the face follow. */
  showEnding(won: boolean): void {
    if (isOver(this.own.peek())) return;
    this.ending = won ? 'won' : 'lost';
    this.show(won ? [{ type: 'won', planted: [] }] : []);
  }

  private answer(serial: number): void {
    this.waiters.get(serial)?.();
    this.waiters.delete(serial);
  }

  private show(events: readonly GameEvent[]): void {
    const { view, digging } = this.predicted;
    const shown = this.ending && !isOver(view) ? { ...view, phase: this.ending } : view;
    this.own.value = shown;
    this.stage?.showView(shown, events);
    this.stage?.setPending(digging);
  }
}
