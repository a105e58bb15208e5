import { signal } from '@preact/signals';
import { randomMines } from '../../src/core/layout';
import { seededRandom } from '../../src/core/random';
import { onlineWords, words } from '../../src/locales/en';
import { PlayClock } from '../../src/shell/field/play-clock';
import { FollowUps } from '../../src/shell/follow-ups';
import { Messages } from '../../src/shell/messages';
import { Player } from '../../src/shell/player';
import { PlayerSettings } from '../../src/shell/settings';
import { Games } from '../../src/shell/storage/games';
import { ReplayStore } from '../../src/shell/storage/replays';
import { Store } from '../../src/shell/storage/store';
import { setLanguage } from '../../src/ui/words';

/** The parts of the shell that need no page, as one tab has them. `storage` takes texts up to `room` long, and `database` stands for `indexedDB`. What follows a move runs at once, unless `post` keeps it. */
export function openTab(storage = new Map(), room = Infinity, database = null, post = (run) => run()) {
  setLanguage('en', { ...words, ...onlineWords });
  const messages = new Messages();
  messages.start();
  const texts = {
    getItem: (key) => storage.get(key) ?? null,
    removeItem: (key) => storage.delete(key),
    setItem(key, text) {
      if (text.length > room) throw new Error('Full');
      storage.set(key, text);
    },
  };
  const store = new Store(() => texts, messages);
  const settings = new PlayerSettings(store, signal(false));
  const player = new Player(store, settings, () => {});
  const isPageHidden = signal(false);
  const followUps = new FollowUps(post);
  const fields = {
    followUps,
    clock: new PlayClock(),
    flagging: signal(false),
    isPictureLost: signal(false),
    isCovered: () => isPageHidden.value,
    generateMines: async (field, first) => ({
      mines: randomMines(field, first, seededRandom(1)),
      noGuess: false,
    }),
  };
  const replays = new ReplayStore(store, player.profile, messages);
  const games = new Games(
    { store, player, replays, messages, load: (importPart) => importPart() },
    () => database,
  );
  return { messages, store, settings, player, replays, games, fields, isPageHidden, followUps };
}
