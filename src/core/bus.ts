import type { GameEvent } from './events';
import type { Hour } from './hours';
import type { Insets } from './surface';
import type { View } from './view';

export interface Scene {
  /** A terrain's id. */
  terrain: string;
  /** Decides the wind and every other chance of the scenery. It is unrelated to the mines. */
  seed: number;
  /** The stage takes noon, if none is given. */
  hour?: Hour;
  /** Fade from the scene before, instead of cutting. */
  blend: boolean;
  /** What a fitted camera shows in place of the whole field: its edges, in tile widths from the field's middle. */
  subject?: Insets | undefined;
}

/** Moments outside the rules that have a sound. */
export type SoundCue = 'tap' | 'open' | 'close' | 'hint' | 'achievement' | 'level-up' | 'unlock';

/** Everything that the bus carries. It goes one way; commands, saving and XP stay off it. */
export interface BusTopics {
  /** Another field or terrain is shown: passing effects end. A `view` follows at once. */
  scene: (scene: Scene) => void;
  /** What is shown now, and the events that led to it: none for a new, resumed or sought game. */
  view: (view: View, events: readonly GameEvent[]) => void;
  /** Whole seconds until a cell opens by itself, sent as they change; null when none is coming. */
  countdown: (seconds: number | null) => void;
  cue: (cue: SoundCue) => void;
}

/** The listening end of the bus. */
export interface Bus {
  on<Name extends keyof BusTopics>(name: Name, listener: BusTopics[Name]): () => void;
}
