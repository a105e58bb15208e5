import { batch, type Signal, signal } from '@preact/signals';
import type { GameEvent } from '../../core/events';
import { isOver, type Move } from '../../core/game';
import { seededRandom } from '../../core/random';
import type { Summary } from '../../core/summary';
import type { View } from '../../core/view';
import type { Match, Snapshot } from '../../formats/saved-game';
import { Host } from '../../host/host';
import { MODES } from '../../modes';
import { totalScore } from '../../modes/mode';
import { liveLines, scoreOf } from '../../modes/score';
import { noteMove } from '../../progress/settle';
import { isUnlocked } from '../../progress/unlocks';
import { hudText } from '../../ui/text/hud';
import { advance, profile, terrain } from '../career';
import { notify } from '../messages';
import { fixedMines, layField, seedOf } from './laying';
import { hasGrown, isDailyTry, isPractice, resultOf } from './match';

/** Told after each change, and with no view as each second passes. */
export type Listener = (change: { view: View; events: readonly GameEvent[] } | null) => void;

/** One field of solo play: a host, with the signals that the HUD reads. */
export class SoloGame {
  readonly host: Host;
  readonly match: Signal<Match>;
  readonly view: Signal<View>;
  readonly seconds = signal(0);
  readonly giftSeconds = signal<number | null>(null);
  /** Null until the game ends. */
  readonly summary = signal<Summary | null>(null);
  /** True while the player's own pause lasts. */
  isHeld = false;
  private timer = 0;
  private listener: Listener | null = null;

  constructor({ match, record, timeMs, paused }: Snapshot) {
    const seed = seedOf(match);
    this.match = signal(match);
    this.host = new Host({
      record,
      timeMs,
      // The clock waits until the field is shown.
      paused: true,
      mode: MODES[match.plan.mode],
      now: () => performance.now(),
      random: seededRandom(seed + 1),
      layMines: (first) => this.layMines(first, seed),
      onChange: (view, events) => this.onChange(view, events),
    });
    this.view = signal(this.host.view);
    this.onChange(this.host.view, []);
    if (paused) this.hold();
  }

  /** Begins to report, and opens the start cell if the plan has one. */
  async open(listener: Listener): Promise<void> {
    this.listener = listener;
    const { start } = this.match.value.plan;
    const isDue = this.view.value.phase === 'ready' && !hasGrown(this.match.value, this.view.value);
    if (start !== null && isDue) await this.host.send({ kind: 'start', cell: start });
  }

  /** Ends all timers and reports, also of a first dig that is still on its way. */
  close(): void {
    this.listener = null;
    this.host.pause();
  }

  send(move: Move): Promise<void> {
    this.resume();
    return this.host.send(move);
  }

  hold(): void {
    this.isHeld = !isOver(this.view.value) && this.view.value.phase !== 'ready';
    this.host.pause();
  }

  resume(): void {
    this.isHeld = false;
    this.host.resume();
  }

  get isFirstDigSafe(): boolean {
    return fixedMines(this.match.value, this.view.value) === null;
  }

  /** A locked terrain makes practice of any game but the daily try, which cannot be had again. */
  get isOnLockedGround(): boolean {
    return !isUnlocked(terrain.value, profile.value) && !isDailyTry(this.match.value);
  }

  /** In Builder, the whole run's. */
  get score(): number {
    const match = this.match.value;
    const { tally, lanterns } = this.view.value;
    const summary = this.summary.value;
    if (!MODES[match.plan.mode].scored) return 0;
    const field = summary ? resultOf(match, summary).score : scoreOf(liveLines(tally, lanterns.length));
    return field + (match.retry ? 0 : totalScore(match.results));
  }

  snapshot(camera: Snapshot['camera']): Snapshot {
    const { record, timeMs } = this.host;
    return { match: this.match.peek(), record, timeMs, paused: this.isHeld, camera };
  }

  private async layMines(first: number, seed: number): Promise<readonly number[]> {
    const match = this.match.value;
    const { width, height, mineCount } = this.view.value;
    const field = { width, height, mineCount };
    const fixed = fixedMines(match, field);
    const laid = fixed ? { mines: fixed, noGuess: false } : await layField(field, first, match.noGuess, seed);
    if (match.noGuess && !laid.noGuess) notify(() => hudText.value.generatorGaveUp);
    this.match.value = {
      ...match,
      id: newGameId(),
      noGuess: laid.noGuess,
      practice: match.practice || this.isOnLockedGround,
    };
    return laid.mines;
  }

  private onChange(view: View, events: readonly GameEvent[]): void {
    const before = this.view.peek().tally;
    batch(() => {
      if (this.listener && view.tally.dug > before.dug) this.partFromAbandoned();
      this.view.value = view;
      if (isOver(view)) this.summary.value = this.host.summary();
      this.wind();
    });
    if (!this.listener) return;
    const earns = view.tally.dug > before.dug || events.some(({ type }) => type === 'lantern');
    if (earns && !isPractice(this.match.peek())) advance((old) => noteMove(old, before, view.tally, events));
    this.listener({ view, events });
  }

  /** Another tab may have given this game up. Played on here, it is a game of its own, and still counts. */
  private partFromAbandoned(): void {
    const match = this.match.peek();
    const isGivenUp = profile.peek().recent.some(({ id, won }) => id === match.id && !won);
    if (isGivenUp) this.match.value = { ...match, id: newGameId() };
  }

  /** Reads the clock, and wakes again when its second turns. */
  private wind(): void {
    const { timeMs, giftInMs } = this.host;
    this.seconds.value = Math.floor(timeMs / 1000);
    this.giftSeconds.value = giftInMs === null ? null : Math.max(0, Math.ceil(giftInMs / 1000));
    clearTimeout(this.timer);
    if (this.host.view.phase !== 'playing') return;
    this.timer = window.setTimeout(
      () => {
        if (!this.listener) return;
        this.host.tick();
        this.wind();
        this.listener(null);
      },
      1000 - (timeMs % 1000),
    );
  }
}

export const newGameId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
