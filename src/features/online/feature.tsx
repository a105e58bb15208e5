import type { FeatureWith } from '../../shell/feature';
import { buildOnFirstUse } from '../../shell/load-part';
import type { Shell } from '../../shell/shell';
import { words } from '../../ui/words';
import type { LobbyFlow } from './lobby-flow';
import { NoServerScreen } from './no-server';
import { SEAT_KEY } from './seat-key';

/** A static host has the game's files, and may answer any address with a page. */
async function hasServer(): Promise<boolean> {
  const answer = location.protocol.startsWith('http') ? await fetch('healthz').catch(() => null) : null;
  return answer?.ok === true && (await answer.text().catch(() => '')).trim() === 'ok';
}

/** The server is asked for nothing until the player goes online. The single file has no online client. */
export function onlineFeature(shell: Shell): FeatureWith<'buyTerrain'> {
  const load =
    import.meta.env.MODE === 'offline'
      ? null
      : buildOnFirstUse(
          shell.load,
          () => import('./lobby-flow'),
          ({ LobbyFlow }) => new LobbyFlow(shell),
        );
  let isServed = false;
  let isAsking = false;
  let isInvited = false;

  async function withLobby(use: (lobby: LobbyFlow) => Promise<void>): Promise<void> {
    if (isAsking) return;
    isAsking = true;
    isServed ||= await hasServer();
    isAsking = false;
    if (load && isServed) await use(await load());
    else shell.screens.open(NoServerScreen);
  }

  return {
    menu() {
      const { title, note } = words.value.online;
      const onClick = () => void withLobby((lobby) => lobby.open());
      return [{ kind: 'row', icon: 'globe', label: title, note, onClick }];
    },
    followLink({ invitation }) {
      isInvited = invitation !== undefined;
      if (invitation !== undefined) void withLobby((lobby) => lobby.open(invitation));
    },
    // Rejoins a game that a reload cut off.
    onStarted() {
      // Only the game's own server gives a seat, so it is not asked whether it is one: the network may be down.
      if (!isInvited && shell.store.texts.read(SEAT_KEY) !== null)
        void load?.().then((lobby) => lobby.resume());
    },
    actions: { buyTerrain: (terrain) => void withLobby((lobby) => lobby.offerTerrain(terrain)) },
  };
}
