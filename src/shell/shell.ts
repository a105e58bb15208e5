import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { SoundCue } from '../core/bus';
import type { Activities } from './activities';
import type { Picture } from './display/picture';
import type { Actions, Feature } from './feature';
import type { FieldServices } from './field/live-field';
import type { FollowUps } from './follow-ups';
import type { InputState } from './input-state';
import type { LoadPart } from './load-part';
import type { Messages } from './messages';
import type { Player } from './player';
import type { Screens } from './screens';
import type { PlayerSettings } from './settings';
import type { SolverClient } from './solver/client';
import type { Games } from './storage/games';
import type { ReplayStore } from './storage/replays';
import type { Store } from './storage/store';
import type { Wayfinder } from './wayfinding/wayfinder';

/** What features are built on. Logic names the parts that it needs with `Pick`; components call `useShell`. */
export interface Shell {
  store: Store;
  settings: PlayerSettings;
  player: Player;
  games: Games;
  replays: ReplayStore;
  messages: Messages;
  screens: Screens;
  activities: Activities;
  picture: Picture;
  wayfinder: Wayfinder;
  input: InputState;
  fields: FieldServices;
  followUps: FollowUps;
  solver: SolverClient;
  isPageHidden: ReadonlySignal<boolean>;
  load: LoadPart;
  cue: (cue: SoundCue) => void;
  openMenu: () => void;
  /** Lets the player choose a file, and gives it to the feature that opens it. */
  pickFile: () => void;
  features: readonly Feature[];
  actions: Actions;
}

export const ShellContext = createContext<Shell | null>(null);

export const useShell = (): Shell => useContext(ShellContext) as Shell;
