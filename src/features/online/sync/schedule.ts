import type { Shell } from '../../../shell/shell';
import { ApiClient } from '../api-client';
import { Sync } from './sync';

/** A game's end is seen and reviewed first. */
const AFTER_CHANGE_MS = 1500;
/** For what another device has played meanwhile. */
const POLL_MS = 120_000;
const FIRST_RETRY_MS = 4000;

/** The page's one client of the server's routes, and the sync that uses it. */
export interface Connection {
  api: ApiClient;
  sync: Sync;
}

/** Syncs whenever there may be something new on either side, for as long as someone is signed in. */
export function startSync(shell: Shell): Connection {
  const api = new ApiClient(shell);
  const sync = new Sync(shell, api);
  const { player, isPageHidden, picture } = shell;
  let timer = 0;
  let failures = 0;

  function runIn(ms: number, isWanted = () => true): void {
    clearTimeout(timer);
    timer = window.setTimeout(() => (isWanted() ? void run() : poll()), ms);
  }
  const poll = () => runIn(POLL_MS, () => !isPageHidden.peek() && picture.view.peek().phase !== 'playing');

  async function run(): Promise<void> {
    const began = timer;
    const retrySeconds = await sync.run();
    failures = sync.state.peek() === 'waiting' ? failures + 1 : 0;
    // Something has changed meanwhile, and has its own turn.
    if (timer !== began || !player.profile.peek().online) return;
    const backOffMs = Math.min(POLL_MS, FIRST_RETRY_MS * 2 ** (failures - 1));
    if (failures === 0) poll();
    else runIn((retrySeconds ? retrySeconds * 1000 : backOffMs) * (1 + Math.random() / 4));
  }

  let last = '';
  player.profile.subscribe(({ games, dailyTried, online }) => {
    const now = JSON.stringify([games, dailyTried, online?.nickname]);
    if (now !== last) runIn(AFTER_CHANGE_MS);
    last = now;
  });
  isPageHidden.subscribe((isHidden) => isHidden || runIn(0));
  addEventListener('online', () => runIn(0));
  return { api, sync };
}
