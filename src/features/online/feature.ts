import { h } from 'preact';
import { ONLINE_VERSION } from '../../protocol/version';
import { notify } from '../../shell/messages';
import { closeScreen, openScreen } from '../../shell/screens';
import { readText } from '../../shell/storage/safe-storage';
import type { MenuItem } from '../../shell/views/menu';
import { words } from '../../ui/words';
import * as kit from './kit';
import { NoServerScreen } from './no-server';
import { type OnlineClient, SEAT_KEY } from './terms';

/** Online play is a file of its own, which only the game's server has. Nothing is fetched until it is asked for. */

let client: OnlineClient | undefined;
let loading: Promise<void> | null = null;
let tries = 0;

async function load(isAsked: boolean): Promise<void> {
  // A browser remembers that an address failed, so each try has its own.
  const address = new URL(`online/client.js?${tries++}`, location.href);
  const isServed = address.protocol.startsWith('http');
  const file = isServed ? await import(/* @vite-ignore */ address.href).catch(() => null) : null;
  if (file?.version === ONLINE_VERSION) client = file.start(kit);
  else if (file) notify(() => words.value.online.outdated);
  else if (isAsked) openScreen(() => h(NoServerScreen, { onClose: closeScreen }));
}

async function withClient(use: (client: OnlineClient) => void, isAsked = true): Promise<void> {
  if (loading) return;
  if (!client) await (loading = load(isAsked));
  loading = null;
  if (client) use(client);
}

/** Online play's rows in the menu. */
export const onlineMenu = (): MenuItem[] => [
  {
    icon: 'globe',
    label: words.value.online.title,
    note: words.value.online.note,
    onClick: () => void withClient((online) => online.open()),
  },
];

export const buyTerrain = (terrain: string): void => void withClient((online) => online.buy(terrain));

/** Follows an invitation in the address, or rejoins a game that a reload cut off. */
export function resumeOnline(): void {
  addEventListener('hashchange', followInvitation);
  if (!followInvitation() && readText(SEAT_KEY) !== null) void withClient((online) => online.resume(), false);
}

function followInvitation(): boolean {
  const code = new URLSearchParams(location.hash.slice(1)).get('join');
  if (code === null) return false;
  history.replaceState(null, '', location.pathname + location.search);
  void withClient((online) => online.open(code));
  return true;
}
