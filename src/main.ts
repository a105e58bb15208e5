import './polyfills';
import './ui/styles/fonts.css';
import './ui/styles/index.css';
import { effect } from '@preact/signals';
import { h, render } from 'preact';
import { bus } from './app/bus';
import { terrain } from './app/career';
import { attachControls } from './app/controls';
import { goHome, setHome } from './app/director';
import { display, openDisplay, panOf } from './app/display';
import { resumeExpedition, setUpExpedition } from './app/expedition/entry';
import { startPlayClock } from './app/field/play-clock';
import { acceptDrops } from './app/files';
import { followLinks } from './app/links';
import { resumeOnline } from './app/online/entry';
import { setUpPage } from './app/page';
import { installOffline } from './app/pwa';
import { followBackButton, openScreen } from './app/screens';
import { scriptApi } from './app/script-api';
import { settings } from './app/settings';
import { soloActivity } from './app/solo/activity';
import { session } from './app/solo/table';
import { Menu } from './app/views/menu';
import { Shell } from './app/views/shell';
import { createSound } from './audio/sound';
import { loadWords } from './locales/load';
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
