import type { ComponentType } from 'preact';
import { buildOnFirstUse } from '../../shell/load-part';
import type { Shell } from '../../shell/shell';
import { openTabNotes } from '../../shell/storage/tab-notes';
import { BotFlow } from './bot/flow';
import { BotScreen } from './bot/screen';
import { INVITATION_KEY } from './keys';
import type { LobbyFlow } from './lobby-flow';
import type { Connection } from './sync/schedule';

const PATIENCE_MS = 6000;

/** A static host has the game's files, and may answer any address with a page. A proxy answers for a server that is down. */
async function findServer(): Promise<'found' | 'none' | 'unreachable'> {
  if (!location.protocol.startsWith('http')) return 'none';
  const silence = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([fetch('healthz').catch(() => null), silence]);
  if (!answer || answer.status >= 500) return 'unreachable';
  return answer.ok && (await answer.text().catch(() => '')).trim() === 'ok' ? 'found' : 'none';
}

/** Where "Play online" leads: to the lobby if a server answers, and otherwise to the bot. */
export class Entrance {
  readonly bot: BotFlow;
  /** Null in the single file, which has no online client. */
  readonly loadLobby: (() => Promise<LobbyFlow>) | null;
  private isServed = false;
  private isAsking = false;
  private botScreen: ComponentType | undefined;

  constructor(
    private readonly shell: Shell,
    loadSync: (() => Promise<Connection>) | null,
  ) {
    this.bot = new BotFlow(shell, () => {
      shell.activities.goHome();
      void this.open();
    });
    this.loadLobby =
      import.meta.env.MODE === 'offline' || !loadSync
        ? null
        : buildOnFirstUse(
            shell.load,
            () => Promise.all([import('./lobby-flow'), loadSync()]),
            ([{ LobbyFlow }, connection]) => new LobbyFlow(shell, this.bot, connection),
          );
  }

  /** `use` resolves with false if the server did not answer. */
  async open(use = (lobby: LobbyFlow) => lobby.open()): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    const { screens } = this.shell;
    const server = this.isServed ? 'found' : this.loadLobby ? await findServer() : 'none';
    this.isServed = server === 'found';
    if (screens.opened.peek().at(-1) === this.botScreen) screens.close();
    const hasAnswered = this.isServed && this.loadLobby && (await use(await this.loadLobby()));
    this.isAsking = false;
    if (hasAnswered) return;
    if (server === 'none') openTabNotes().write(INVITATION_KEY, null);
    const onRetry = server === 'none' ? undefined : () => void this.open(use);
    this.botScreen = () => <BotScreen bot={this.bot} onRetry={onRetry} />;
    screens.open(this.botScreen);
  }
}
