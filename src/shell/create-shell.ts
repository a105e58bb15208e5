import type { Emitter } from 'nanoevents';
import type { BusTopics, SoundCue } from '../core/bus';
import { chooseFiles } from '../ui/file-dialogs';
import { Activities } from './activities';
import type { Display } from './display/display';
import { createPicture } from './display/picture';
import type { Actions } from './feature';
import { generateMines } from './field/generate-mines';
import { PlayClock } from './field/play-clock';
import type { FollowUps } from './follow-ups';
import { InputState } from './input-state';
import { laterStyles } from './later-styles';
import { createLoadPart } from './load-part';
import type { Messages } from './messages';
import { openFile } from './open-file';
import { browserSignal } from './page';
import { Player } from './player';
import { rewardToasts } from './reward-toasts';
import { Screens } from './screens';
import type { PlayerSettings } from './settings';
import type { Shell } from './shell';
import { SolverClient } from './solver/client';
import { grantStageAccess } from './stage-access';
import { Games } from './storage/games';
import { ReplayStore } from './storage/replays';
import type { Store } from './storage/store';
import { Menu } from './views/menu';
import { Wayfinder } from './wayfinding/wayfinder';

interface Dependencies {
  bus: Emitter<BusTopics>;
  messages: Messages;
  store: Store;
  settings: PlayerSettings;
  display: Display;
  followUps: FollowUps;
}

/** Its `features` and `actions` are empty, as features are built on it. */
export function createShell({ bus, messages, store, settings, display, followUps }: Dependencies): Shell {
  const cue = (name: SoundCue) => bus.emit('cue', name);
  const load = createLoadPart(messages, () => laterStyles.load());
  const player = new Player(store, settings, (before, after) => {
    for (const toast of rewardToasts(before, after, cue)) messages.toast(toast);
  });
  const input = new InputState();
  const activities = new Activities(() =>
    grantStageAccess({ bus, display, input, settings, gamesPlayed: player.profile.peek().games }),
  );
  const screens = new Screens(activities.current, load, cue);
  const solver = new SolverClient(load);
  const isPageHidden = browserSignal(document, 'visibilitychange', () => document.hidden);
  const picture = createPicture(display, bus);
  const replays = new ReplayStore(store, player.profile, messages);
  const shell: Shell = {
    store,
    settings,
    messages,
    player,
    input,
    activities,
    screens,
    solver,
    isPageHidden,
    followUps,
    load,
    cue,
    replays,
    games: new Games({ store, player, replays, messages, load }),
    picture,
    wayfinder: new Wayfinder(picture),
    fields: {
      clock: new PlayClock(),
      followUps,
      flagging: input.flagging,
      isPictureLost: display.isLost,
      isCovered: () => isPageHidden.peek() || screens.opened.peek().length > 0,
      generateMines: (...wanted) => generateMines({ solver, messages }, ...wanted),
    },
    openMenu: () => screens.open(Menu),
    pickFile: () => chooseFiles(([file]) => void openFile(shell, file)),
    features: [],
    actions: {} as Actions,
  };
  return shell;
}
