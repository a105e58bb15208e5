import type { Move } from '../core/game';
import type { Camera, Focus } from '../core/surface';
import type { View } from '../core/view';

export interface InputSettings {
  controls: 'classic' | 'quick';
  holdMs: number;
  oneTapChord: boolean;
  questionMarks: boolean;
  vibration: boolean;
  /** The flag switch: a tap or left click flags instead of digging. */
  flagging: boolean;
}

/** A finger that is on its way to a hold. */
export interface Hold {
  x: number;
  y: number;
  ms: number;
}

/** What mouse, touch and keys read and act on. */
export interface Controls {
  camera: Camera;
  view(): View;
  /** When the game came into view, on the events' clock. */
  shownAt(): number;
  settings(): InputSettings;
  send(move: Move): void;
  /** False on a fixed layout, where the first dig can hit a mine. */
  isFirstDigSafe(): boolean;
  resume(): void;
  /** The selected cell, shared by all three devices. */
  cursor(): number | null;
  setFocus(focus: Focus): void;
  showHold(hold: Hold | null): void;
}
