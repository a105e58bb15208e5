import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Move } from '../core/game';
import type { Command } from '../input/keys';

/** Whatever has the landscape: solo play, a replay, the showcase. One at a time speaks on the bus. */
export interface Activity {
  Hud: ComponentType;
  /** Puts its scene and view on the bus. */
  enter(): void;
  leave?(): void;
  timeMs(): number;
  score?(): number;
  /** Without this, the field can be looked at but not played. */
  send?(move: Move): Promise<void>;
  isFirstDigSafe?(): boolean;
  /** The page was hidden, a screen opened or the picture was lost. */
  interrupt?(): void;
  /** The last screen has closed. */
  proceed?(): void;
  /** The player asked to go on. */
  resume?(): void;
  /** The browser's back button, with no screen open. Without this, it leads home. */
  back?: () => void;
  commands?: Partial<Record<Command, () => void>>;
  /** Takes a key before the game does, by returning true. */
  intercept?(code: string, isRepeat: boolean): boolean;
}

export const activity = signal<Activity | null>(null);
let home: Activity | null = null;

export function show(next: Activity | null): void {
  const last = activity.peek();
  if (next === last) return;
  last?.leave?.();
  activity.value = next;
  next?.enter();
}

/** Names the activity that every other returns to. */
export function setHome(next: Activity): void {
  home = next;
}

export const goHome = (): void => show(home);
export const isHome = (): boolean => activity.value === home;
