import './polyfills';
import './ui/styles/fonts.css';
import './ui/styles/index.css';
import { createNanoEvents } from 'nanoevents';
import type { BusTopics } from './core/bus';
import { benchFeature } from './features/bench/feature';
import { dailyFeature } from './features/daily/feature';
import { expeditionFeature } from './features/expedition/feature';
import { learnFeature } from './features/learn/feature';
import { onlineFeature } from './features/online/feature';
import { profileFeature } from './features/profile/feature';
import { replayFeature } from './features/replay/feature';
import { reviewFeature } from './features/review/feature';
import { settingsFeature } from './features/settings/feature';
import { showcaseFeature } from './features/showcase/feature';
import { soloFeature } from './features/solo/feature';
import { followBackButton } from './shell/back-button';
import { attachControls } from './shell/controls';
import { createShell } from './shell/create-shell';
import { createDisplay, openDisplay } from './shell/display/open-display';
import { FollowUps, taskPoster } from './shell/follow-ups';
import { followLanguage } from './shell/language';
import { followLink, takeLink } from './shell/links';
import { dropLoadingPicture } from './shell/loading-picture';
import { Messages } from './shell/messages';
import { installOffline } from './shell/offline';
import { acceptDrops } from './shell/open-file';
import { browserSignal, setUpPage, showIcon } from './shell/page';
import { createScriptApi } from './shell/script-api';
import { PlayerSettings } from './shell/settings';
import type { Shell } from './shell/shell';
import { prepareSound } from './shell/sound';
import { Store } from './shell/storage/store';
import { renderInterface } from './shell/views/root';
import { FieldGrid } from './ui/field/grid';
import { releaseTypeface } from './ui/typeface';
import './ui/styles/end-of-start.css';

/** Their order is that of the menu, and the order in which they are offered a link or a file. */
function addFeatures(shell: Shell): void {
  const solo = soloFeature(shell);
  const online = onlineFeature(shell);
  const replay = replayFeature(shell);
  const daily = dailyFeature(shell);
  const learn = learnFeature(shell);
  const review = reviewFeature(shell);
  shell.actions = {
    ...daily.actions,
    ...solo.actions,
    ...online.actions,
    ...replay.actions,
    ...learn.actions,
    ...review.actions,
  };
  shell.features = [
    solo,
    daily,
    expeditionFeature(shell),
    online,
    profileFeature(shell),
    showcaseFeature(shell),
    replay,
    review,
    settingsFeature(shell),
    learn,
    benchFeature(shell),
  ];
}

const bus = createNanoEvents<BusTopics>();
const messages = new Messages();
const store = new Store(() => localStorage, messages);
addEventListener('storage', ({ key }) => store.reread(key));
const motion = matchMedia('(prefers-reduced-motion: reduce)');
const settings = new PlayerSettings(
  store,
  browserSignal(motion, 'change', () => motion.matches),
);
const firstLink = takeLink({ settings, messages });
const followUps = new FollowUps(taskPoster());
addEventListener('pagehide', () => followUps.finish());
const grid = new FieldGrid(document.getElementById('field') as HTMLElement, bus, followUps.add);
const display = createDisplay({ bus, grid, settings, messages, terrain: () => shell.player.terrain.peek() });
const shell: Shell = createShell({ bus, messages, store, settings, display, followUps });

async function start(): Promise<void> {
  const startSound = prepareSound(bus, shell);
  await Promise.all([followLanguage(settings, shell.load), openDisplay(display, shell)]);
  messages.start();
  setUpPage(shell);
  addFeatures(shell);

  addEventListener('hashchange', () => void followLink(shell, takeLink(shell)));
  // A part that the start waits for may not load, and the offer of a retry must be seen.
  messages.shown.subscribe((shown) => shown.some(({ onRetry }) => onRetry) && renderInterface(shell));
  await followLink(shell, firstLink);
  const { activities, features } = shell;
  for (const feature of features) if (!activities.current.peek()) await feature.resume?.();
  if (!activities.current.peek()) {
    activities.goHome();
    activities.current.peek()?.resumeIfInterrupted?.();
  }

  renderInterface(shell);
  attachControls(shell, bus, display, grid);
  acceptDrops(shell);
  followBackButton(shell);
  await display.drawn();
  // One tap could lose a game that is under way, so it takes none until it can be seen.
  const isUnderWay = shell.picture.view.peek().phase === 'playing';
  await dropLoadingPicture(isUnderWay ? display.awaitScreen() : null);
  shell.input.shownAt = performance.now();
  shell.fields.clock.start();
  requestAnimationFrame(() => setTimeout(finishStart, 0, startSound));
}

/** All that the first frame does without, once that is on the screen. */
function finishStart(startSound: () => Promise<void>): void {
  releaseTypeface();
  showIcon();
  shell.solver.prepare();
  grid.fill();
  for (const feature of shell.features) feature.onStarted?.();
  void shell.games.save();
  void startSound();
  void installOffline();
}

Object.assign(window, { isoMines: { ...createScriptApi(shell), ready: start() } });
