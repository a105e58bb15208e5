import type { FeatureWith } from '../../shell/feature';
import { buildOnFirstUse } from '../../shell/load-part';
import type { Shell } from '../../shell/shell';
import { openTabNotes } from '../../shell/storage/tab-notes';
import { words } from '../../ui/words';
import type { Entrance } from './entrance';
import { BOT_SHOWN_KEY, INVITATION_KEY, QUEUE_KEY, SEAT_KEY } from './keys';

/** The server is asked for nothing until the player goes online, or is signed in. */
export function onlineFeature(shell: Shell): FeatureWith<'buyTerrain'> {
  /** Null in the single file, which has no online client. */
  const loadSync =
    import.meta.env.MODE === 'offline'
      ? null
      : buildOnFirstUse(
          shell.load,
          () => import('./sync/schedule'),
          ({ startSync }) => startSync(shell),
        );
  const load = buildOnFirstUse(
    shell.load,
    () => import('./entrance'),
    ({ Entrance }) => new Entrance(shell, loadSync),
  );
  const { texts } = shell.store;
  const notes = openTabNotes();
  const open = (use?: Parameters<Entrance['open']>[0]) => void load().then((entrance) => entrance.open(use));
  let isStarted = false;

  return {
    menu() {
      const { title, note, inQueue } = words.value.online;
      const onClick = () => open();
      return [
        { kind: 'row', icon: 'globe', label: title, note: notes.read(QUEUE_KEY) ? inQueue : note, onClick },
      ];
    },
    followLink({ invitation, plan }) {
      // The next reload is to bring the link's field back, not the duel.
      if (plan) texts.write(BOT_SHOWN_KEY, null);
      if (invitation === undefined) return;
      notes.write(INVITATION_KEY, invitation);
      if (isStarted) open();
    },
    async resume() {
      if (texts.read(BOT_SHOWN_KEY)) (await load()).bot.resume();
    },
    // Goes on to the room that a reload cut the player off from.
    onStarted() {
      isStarted = true;
      shell.player.profile.subscribe(({ online }) => online && void loadSync?.());
      if (notes.read(INVITATION_KEY) !== null) open();
      // Only the game's own server gives a seat, so it is not asked whether it is one: the network may be down.
      else if (texts.read(SEAT_KEY) ?? notes.read(QUEUE_KEY))
        void load().then(async ({ loadLobby }) => (await loadLobby?.())?.resume());
    },
    actions: { buyTerrain: (terrain) => open((lobby) => lobby.offerTerrain(terrain)) },
  };
}
