import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { GameEvent } from '../../core/events';
import type { Grade } from '../../core/grades';
import type { Field } from '../../core/levels';
import { seededRandom } from '../../core/random';
import type { View } from '../../core/view';
import type { FieldState } from '../../formats/saved-game';
import { Host, type HostOptions } from '../../host/host';
import type { FollowUps } from '../follow-ups';
import type { GeneratedMines } from './generate-mines';
import type { PlayClock } from './play-clock';

/** Told after each change, and with null as each second passes. */
export type FieldListener = (events: readonly GameEvent[] | null) => void;

/** What a field needs of the page. */
export interface FieldServices {
  clock: PlayClock;
  followUps: FollowUps;
  /** The flag switch. */
  flagging: Signal<boolean>;
  isPictureLost: ReadonlySignal<boolean>;
  /** The page is hidden, or a screen is open. */
  isCovered(): boolean;
  generateMines(
    field: Field,
    first: number,
    noGuess: boolean,
    seed: number,
    grade?: Grade,
  ): Promise<GeneratedMines>;
}

/** A field played on this device: a host on the page's clock, with the signals that a HUD reads. */
export abstract class LiveField {
  readonly host: Host;
  readonly view: Signal<View>;
  readonly seconds: Signal<number>;
  private isPausedByPlayer: boolean;
  private isFlagging: boolean;
  private stopFollowingSwitch = () => {};
  private timer: ReturnType<typeof setTimeout> | undefined;
  private listener: FieldListener | null = null;

  /** The clock waits for `resumeIfInterrupted` or `resume`. */
  constructor(
    protected readonly services: FieldServices,
    state: FieldState,
    mode: HostOptions['mode'],
    seed: number,
    lanterns?: readonly number[],
  ) {
    const { record, timeMs, paused } = state;
    this.host = new Host({
      record,
      timeMs,
      paused: true,
      mode,
      lanterns,
      now: () => services.clock.ms,
      random: seededRandom(seed + 1),
      layMines: (first) => this.layMines(first, seed),
      onChange: (view, events) => {
        if (events.length === 0) this.onChange(view, events);
        else services.followUps.during(() => this.onChange(view, events));
      },
    });
    this.view = signal(this.host.view);
    this.seconds = signal(Math.floor(this.host.timeMs / 1000));
    this.isPausedByPlayer = paused && this.host.view.phase === 'paused';
    this.isFlagging = state.flagging ?? services.flagging.peek();
  }

  listen(listener: FieldListener): void {
    this.listener = listener;
    this.scheduleTick();
  }

  /** Sets the flag switch as it was left on this field, and calls `save` each time that it is turned. */
  takeFlagSwitch(save: () => void): void {
    this.releaseFlagSwitch();
    const { flagging } = this.services;
    flagging.value = this.isFlagging;
    this.stopFollowingSwitch = flagging.subscribe((isOn) => {
      if (isOn === this.isFlagging) return;
      this.isFlagging = isOn;
      save();
    });
  }

  releaseFlagSwitch(): void {
    this.stopFollowingSwitch();
  }

  /** Ends all timers and reports, also of a first dig that is still on its way. */
  close(): void {
    this.listener = null;
    this.releaseFlagSwitch();
    this.host.pause();
  }

  resume(): void {
    this.isPausedByPlayer = false;
    this.host.resume();
  }

  /** Goes on after a pause that was not the player's own. */
  resumeIfInterrupted(): void {
    if (!this.isPausedByPlayer) this.resume();
  }

  togglePause(): void {
    const { phase } = this.host.view;
    if (phase === 'paused' && !this.services.isPictureLost.peek()) this.resume();
    if (phase !== 'playing') return;
    this.isPausedByPlayer = true;
    this.host.pause();
  }

  /** A field can begin, or be restored, while the player is not looking. */
  pauseIfUnseen(): void {
    if (this.services.isCovered() || this.services.isPictureLost.peek()) this.host.pause();
  }

  protected state(camera: FieldState['camera']): FieldState {
    const { record, timeMs } = this.host;
    return { record, timeMs, paused: this.isPausedByPlayer, camera, flagging: this.isFlagging };
  }

  protected abstract layMines(first: number, seed: number): Promise<readonly number[]>;

  /** Follows a change of the view, before the listener hears of it. */
  protected abstract onViewChange(before: View, events: readonly GameEvent[]): void;

  protected readClock(): void {
    this.seconds.value = Math.floor(this.host.timeMs / 1000);
  }

  private onChange(view: View, events: readonly GameEvent[]): void {
    const before = this.view.peek();
    // A move can come before the first frame, and no move is made outside the clock.
    if (view.tally.clicks > before.tally.clicks) this.services.clock.start();
    batch(() => {
      this.view.value = view;
      if (this.listener) this.onViewChange(before, events);
      this.scheduleTick();
    });
    this.listener?.(events);
  }

  /** Reads the clock, and wakes again when its second turns. */
  private scheduleTick(): void {
    // Taken first, so that a second which turns meanwhile is not slept through.
    const restMs = 1000 - (this.host.timeMs % 1000);
    this.readClock();
    clearTimeout(this.timer);
    if (this.host.view.phase !== 'playing' || !this.listener) return;
    this.timer = setTimeout(() => {
      this.host.tick();
      this.scheduleTick();
      this.listener?.(null);
    }, restMs);
  }
}
