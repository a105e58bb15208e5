import { signal } from '@preact/signals';
import type { GameEvent } from '../../core/events';
import { isOver, newGame, PLAIN_RULES, type PlainMove } from '../../core/game';
import { PRESETS } from '../../core/levels';
import { randomSeed } from '../../core/random';
import { Tile, type View, viewOf } from '../../core/view';
import { FlagColors } from '../../protocol/flag-colors';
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
  /** The game is lost for this player, whatever the field goes on to show. */
  private hasLost = false;
  private flagColors = new FlagColors();
  private readonly seed = randomSeed(Math.random);
  private readonly waiters = new Map<number, () => void>();

  constructor(private room: RoomState) {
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

  /** For each later state of the same game. One who gives up is out at once, before the outcome is stored. */
  follow(room: RoomState): void {
    const isOut = room.players[room.you]?.isOut === true;
    this.room = room;
    this.hasLost = room.outcome
      ? !room.outcome.won
      : this.hasLost || (isOut && this.predicted.view.phase === 'playing');
  }

  reset(views: View[], flagColors?: [cell: number, color: number][]): void {
    this.flagColors = new FlagColors(flagColors);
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
    if (change.by) this.flagColors.follow(change.events, this.colorOf(change.by.seat));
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
    const { kind } = this.room;
    // One who is out of the game watches on, and has not won when the others do.
    const isOthersWin = view.phase === 'won' && this.hasLost;
    const phase = isOthersWin ? 'lost' : isOver(view) ? view.phase : (this.ending ?? view.phase);
    const shown = { ...view, phase, ...(kind === 'coop' && { flagColors: this.flagColorsOn(view) }) };
    this.own.value = shown;
    this.stage?.showView(shown, isOthersWin ? events.filter(({ type }) => type !== 'won') : events);
    this.stage?.setPending(digging);
  }

  private colorOf(seat: number): number {
    return this.room.players[seat]?.color ?? seat;
  }

  /** A flag that the server has yet to confirm is the player's own. Those that a win plants are nobody's. */
  private flagColorsOn(view: View): Map<number, number> {
    const confirmed = new Map(this.flagColors.entries);
    const unconfirmed = isOver(view) ? undefined : this.colorOf(this.room.you);
    const colors = new Map<number, number>();
    view.tiles.forEach((tile, cell) => {
      const color = confirmed.get(cell) ?? unconfirmed;
      if ((tile === Tile.flag || tile === Tile.wrongFlag) && color !== undefined) colors.set(cell, color);
    });
    return colors;
  }
}
