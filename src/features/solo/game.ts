import { type Signal, signal } from '@preact/signals';
import type { GameEvent } from '../../core/events';
import { isOver, type Move } from '../../core/game';
import { isTrivial, type Summary } from '../../core/summary';
import type { View } from '../../core/view';
import type { Match, Snapshot } from '../../formats/saved-game';
import { MODES } from '../../modes';
import { totalScore } from '../../modes/mode';
import { liveLines, scoreOf } from '../../modes/score';
import { countMove } from '../../progress/count-game';
import { isUnlocked } from '../../progress/unlocks';
import type { GeneratedMines } from '../../shell/field/generate-mines';
import { type FieldListener, LiveField } from '../../shell/field/live-field';
import type { Player } from '../../shell/player';
import type { Shell } from '../../shell/shell';
import {
  fixedMines,
  hasGrown,
  isDailyTry,
  isPractice,
  levelOfMatch,
  newGameId,
  resultOf,
  seedOf,
} from './match';

/** One field of solo play: its place in a run, its score, and what its moves earn. */
export class SoloGame extends LiveField {
  readonly match: Signal<Match>;
  readonly giftSeconds = signal<number | null>(null);
  /** Null until the game ends. */
  readonly summary: Signal<Summary | null>;
  isResultSeen = false;
  /** The view that the player had as the game ended, before the result panel took the camera. */
  private lastCamera: Snapshot['camera'];
  private readonly player: Player;
  private isTrivial: boolean | undefined;

  constructor({ fields, player }: Pick<Shell, 'fields' | 'player'>, snapshot: Snapshot) {
    const { match } = snapshot;
    super(fields, snapshot, MODES[match.plan.mode], seedOf(match), match.plan.lanterns);
    this.player = player;
    this.match = signal(match);
    this.summary = signal(isOver(this.host.view) ? this.host.summary() : null);
    this.lastCamera = isOver(this.host.view) ? snapshot.camera : null;
    this.readClock();
  }

  /** Begins to report, and opens the start cell if the plan has one. */
  async open(listener: FieldListener): Promise<void> {
    this.listen(listener);
    const { start } = this.match.value.plan;
    const isDue = this.view.value.phase === 'ready' && !hasGrown(this.match.value, this.view.value);
    if (start !== null && isDue) await this.host.send({ kind: 'start', cell: start });
  }

  send(move: Move): Promise<void> {
    this.resume();
    return this.host.send(move);
  }

  get isFirstDigSafe(): boolean {
    return fixedMines(this.match.value, this.view.value) === null;
  }

  /** A locked terrain makes practice of any game but the daily try, which cannot be had again. */
  get isOnLockedTerrain(): boolean {
    return !isUnlocked(this.player.terrain.value, this.player.profile.value) && !isDailyTry(this.match.value);
  }

  /** In a run, the sum over its fields so far. */
  get score(): number {
    const match = this.match.value;
    const { tally, lanterns } = this.view.value;
    const summary = this.summary.value;
    if (!MODES[match.plan.mode].scored) return 0;
    const field = summary ? resultOf(match, summary).score : scoreOf(liveLines(tally, lanterns.length));
    return field + (match.retry ? 0 : totalScore(match.results));
  }

  snapshot(camera: Snapshot['camera']): Snapshot {
    if (isOver(this.host.view)) this.lastCamera ??= camera;
    return { match: this.match.peek(), ...this.state(this.lastCamera ?? camera) };
  }

  protected async layMines(first: number, seed: number): Promise<readonly number[]> {
    const match = this.match.value;
    const field = this.host.view;
    const fixed = fixedMines(match, field);
    const laid: GeneratedMines = fixed
      ? { mines: fixed, noGuess: false }
      : await this.services.generateMines(field, first, match.noGuess, seed, match.plan.grade);
    this.match.value = {
      ...match,
      id: newGameId(),
      noGuess: laid.noGuess,
      ...(laid.grade && { grade: laid.grade }),
      practice: match.practice || this.isOnLockedTerrain,
    };
    return laid.mines;
  }

  protected onViewChange(before: View, events: readonly GameEvent[]): void {
    const { view } = this.host;
    const hasDug = view.tally.dug > before.tally.dug;
    if (hasDug) this.takeNewIdIfAbandoned();
    if (isOver(view)) this.summary.value = this.host.summary();
    const earns = hasDug || events.some(({ type }) => type === 'lantern');
    if (!earns || isPractice(this.match.peek())) return;
    this.isTrivial ??= isTrivial(levelOfMatch(this.match.peek()), this.host.summary());
    if (!this.isTrivial) this.player.updateProfile((old) => countMove(old, before.tally, view.tally, events));
  }

  protected override readClock(): void {
    super.readClock();
    const { giftInMs } = this.host;
    this.giftSeconds.value = giftInMs === null ? null : Math.max(0, Math.ceil(giftInMs / 1000));
  }

  /** Another tab may have given this game up. Played on here, it is a game of its own, and still counts. */
  private takeNewIdIfAbandoned(): void {
    const match = this.match.peek();
    const isGivenUp = this.player.profile.peek().recent.some(({ id, won }) => id === match.id && !won);
    if (isGivenUp) this.match.value = { ...match, id: newGameId() };
  }
}
