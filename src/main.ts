import './polyfills';
import './ui/styles/fonts.css';
import './ui/styles/index.css';
import { effect } from '@preact/signals';
import { h, render } from 'preact';
import { createSound } from './audio/sound';
import { resumeExpedition, setUpExpedition } from './features/expedition/feature';
import { resumeOnline } from './features/online/feature';
import { soloActivity } from './features/solo/activity';
import { session } from './features/solo/presenter';
import { loadWords } from './locales/load';
import { goHome, setHome } from './shell/activities';
import { bus } from './shell/bus';
import { attachControls } from './shell/controls';
import { display, openDisplay, panOf } from './shell/display/open-display';
import { startPlayClock } from './shell/field/play-clock';
import { acceptDrops } from './shell/files';
import { followLinks } from './shell/links';
import { installOffline } from './shell/offline';
import { Menu } from './shell/old/menu';
import { setUpPage } from './shell/page';
import { terrain } from './shell/player';
import { followBackButton, openScreen } from './shell/screens';
import { scriptApi } from './shell/script-api';
import { settings } from './shell/settings';
import { Shell } from './shell/views/root';
import { keepShownClasses } from './ui/shown-classes';
import { setLanguage } from './ui/words';

async function start(): Promise<void> {
  setLanguage('en', await loadWords('en'));
  await openDisplay(terrain.peek());
  const sound = createSound(bus, panOf, settings.peek());
  effect(() => sound.setVolumes(settings.value));
  setUpPage();

  setHome(soloActivity);
  setUpExpedition(() => openScreen(Menu));
  await session.restore();
  await followLinks(() => {
    if (resumeExpedition()) return;
    goHome();
    soloActivity.proceed?.();
  });
  const root = document.getElementById('ui') as HTMLElement;
  keepShownClasses(root);
  render(h(Shell, null), root);
  attachControls(() => openScreen(Menu));
  acceptDrops();
  followBackButton();
  resumeOnline();
  await display.drawn();
  startPlayClock();
  void installOffline();
}

Object.assign(window, { isoMines: { ...scriptApi, ready: start() } });
