import { type ReadonlySignal, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Move } from '../core/game';
import type { Command } from '../input/keys';
import type { GrantAccess, StageAccess } from './stage-access';

/** Whatever has the stage: solo play, a replay, the showcase. */
export interface Activity {
  Hud: ComponentType;
  /** Shows its scene and view. */
  enter(): void;
  leave?(): void;
  /** It works the camera itself, so no minimap is shown. */
  movesCamera?: boolean;
  timeMs(): number;
  score?(): number;
  /** Without this, the field can be looked at but not played. */
  send?(move: Move): Promise<void>;
  isFirstDigSafe?(): boolean;
  /** The page was hidden, a screen opened or the picture was lost. */
  interrupt?(): void;
  /** The last screen has closed. */
  resumeIfInterrupted?(): void;
  /** The player asked to go on. */
  resume?(): void;
  /** The browser's back button, with no screen open. Without this, it leads home. */
  back?: () => void;
  commands?: Partial<Record<Command, () => void>>;
  /** Takes a key before the game does, by returning true. */
  intercept?(code: string, isRepeat: boolean): boolean;
}

type CreateActivity = (stage: StageAccess) => Activity;

/** Gives the stage to one activity at a time. */
export class Activities {
  private readonly shown = signal<Activity | null>(null);
  readonly current: ReadonlySignal<Activity | null> = this.shown;
  private home: CreateActivity | null = null;
  private creator: CreateActivity | null = null;
  private revoke = () => {};

  constructor(private readonly grantAccess: GrantAccess) {}

  get isHome(): boolean {
    return this.creator === this.home;
  }

  /** Names the activity that every other returns to. */
  setHome(create: CreateActivity): void {
    this.home = create;
  }

  /** The last activity has left, and saved, before `create` is called. */
  start(create: CreateActivity): void {
    this.shown.peek()?.leave?.();
    this.revoke();
    const { access, revoke } = this.grantAccess();
    this.revoke = revoke;
    this.creator = create;
    const activity = create(access);
    this.shown.value = activity;
    activity.enter();
  }

  readonly goHome = (): void => {
    if (this.home && !this.isHome) this.start(this.home);
  };
}
