import { signal } from '@preact/signals';
import { Sync } from '../../../src/features/online/sync/sync';
import { EMPTY_BASELINE } from '../../../src/progress/log/schema';
import { career, logged } from '../../progress/made-up-games';
import { newBrowser } from '../../shell/log/browser';
import { Bot, PASSWORD } from './bot';

/** A browser with the game's own storage and sync, and a bot's cookie. `tamper` may spoil an answer to `sync`. */
export function openDevice(server, browser = newBrowser(), bot = new Bot(server)) {
  const tab = browser.open();
  const api = {
    account: signal(null),
    async call(route, body) {
      if (route === 'sync') device.requests.push(body);
      const asked = bot.post(route, body);
      const reply = await (route === 'sync' ? device.tamper(asked, body) : asked).catch(() => ({
        problem: 'unreachable',
      }));
      return reply.status === 200
        ? { ok: true, value: reply }
        : { ok: false, problem: { code: reply.problem } };
    },
    async refreshAccount(soloPoints = 0) {
      api.account.value = (await bot.ask('me', { soloPoints })).account;
      tab.player.updateProfile((profile) => ({ ...profile, online: api.account.value ?? undefined }));
    },
  };
  const sync = new Sync(tab, api);
  const device = {
    ...tab,
    bot,
    sync,
    requests: [],
    tamper: (answer) => answer,
    ids: async () => (await tab.games.open()).games.value.map(({ id }) => id),
    reload: () => openDevice(server, browser, bot),
    async add(name, count, from = 1) {
      const change = {
        baseline: EMPTY_BASELINE,
        games: logged(career(name, from, count)),
        records: new Map(),
      };
      await (await tab.games.open()).merge(change);
    },
    /** Resolves with the owner that it was asked about, or undefined if it was not asked. */
    async enter(route, nickname = bot.nickname, answer = true) {
      if (route === 'sign-in') await sync.expectOtherPlayer();
      await bot.ask(route, { nickname, password: PASSWORD });
      await api.refreshAccount();
      let asked;
      await sync.settleOwner(async (_, owner) => {
        asked = owner;
        return answer;
      });
      await sync.run();
      return asked;
    },
  };
  return device;
}

/** Two devices of one account. */
export async function twoDevices(server) {
  const [phone, laptop] = [openDevice(server), openDevice(server)];
  await phone.enter('sign-up');
  await laptop.enter('sign-in', phone.bot.nickname);
  return [phone, laptop];
}

/** What two devices must agree on. */
export function progressOf(device) {
  const { endedHere: _, online: __, achievements, records, ...rest } = device.profile();
  return { ...rest, achievements: new Set(achievements), records: new Set(records) };
}
