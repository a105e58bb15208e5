import { signal } from '@preact/signals';
import type { Account } from '../../../protocol/routes';
import type { Shell } from '../../../shell/shell';
import { words } from '../../../ui/words';
import type { ApiClient } from '../api-client';
import { Exchange } from './exchange';
import { readNote, type SyncNote, writeNote } from './note';

/** `apart`: this browser's progress is not known to be the account's, and neither is given to the other. */
export type SyncState = 'working' | 'done' | 'full' | 'waiting' | 'apart';

/** Asks whether this browser's progress is the account's. `owner` is the nickname that it was last kept under. */
export type AskOwner = (account: Account, owner: string | null) => Promise<boolean>;

/** Keeps a signed-in player's log and the server's copy merged, and sees that nobody else's joins them unasked. */
export class Sync {
  readonly state = signal<SyncState>('working');
  private exchange: Exchange | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly shell: Pick<Shell, 'games' | 'player' | 'messages'>,
    private readonly api: Pick<ApiClient, 'account' | 'call' | 'refreshAccount'>,
  ) {}

  /** Call it before signing in to an account that was not made here. It outlasts a reload. */
  expectOtherPlayer(): Promise<void> {
    return this.inTurn(async () => {
      const log = await this.shell.games.load();
      await writeNote(log, { ...(await readNote(log)), mustAsk: true });
    }).catch((error) => console.warn('Sync failed:', error));
  }

  /** One whole sync. Resolves with the seconds that the server wants before the next, if it said. It never rejects. */
  run(): Promise<number | undefined> {
    return this.inTurn(() => this.merge()).catch((error) => {
      console.warn('Sync failed:', error);
      this.state.value = 'waiting';
      return undefined;
    });
  }

  /** After signing in: asks whose the progress is, if that is in doubt. The merging goes on after it has resolved. */
  async settleOwner(ask: AskOwner): Promise<void> {
    await this.inTurn(async () => {
      const answer = await this.api.call('sync', { owner: null, after: 0, games: [], baseline: null });
      const account = this.api.account.peek();
      if (!answer.ok || !account) return;
      const note = await readNote(await this.shell.games.load());
      const { owner } = answer.value;
      if (note.owner?.id === owner) return;
      this.state.value = 'apart';
      if (this.isFree(note) || (await ask(account, note.owner?.nickname ?? null)))
        await this.adopt(owner, account);
    }).catch((error) => console.warn('Sync failed:', error));
    void this.run();
  }

  /** For work that changes the session, which a sync in flight would take for having been signed out. */
  inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  /** Whether the progress may join an account unasked: there is none, or the account is the first made for it. */
  private isFree({ owner, mustAsk }: SyncNote): boolean {
    return this.shell.player.stored.read().games === 0 || (!mustAsk && (!owner || owner.isGuest));
  }

  private async adopt(
    id: string,
    { nickname, isGuest = false }: Pick<Account, 'nickname'> & { isGuest?: boolean },
  ): Promise<void> {
    const owner = { id, nickname, isGuest };
    this.state.value = 'working';
    await writeNote(await this.shell.games.load(), { owner, mustAsk: false, sent: 0, received: 0 });
  }

  private async merge(): Promise<number | undefined> {
    const { shell, api, state } = this;
    const profile = () => shell.player.stored.read();
    if (!profile().online) return;
    const log = await shell.games.load();
    this.exchange ??= new Exchange(log, (request) => api.call('sync', request));
    const [isFirst, gamesBefore] = [(await readNote(log)).received === 0, profile().games];
    let result = await this.exchange.run();
    if (result.ok && result.value.kind === 'other' && this.isFree(await readNote(log))) {
      const account = api.account.peek() ?? profile().online;
      if (account) await this.adopt(result.value.owner, account);
      result = await this.exchange.run();
    }
    if (!result.ok) {
      state.value = 'waiting';
      return result.problem.retrySeconds || undefined;
    }

    const { value } = result;
    // Coins may have changed on another device, and the rank beside the nickname follows the merged points.
    await api.refreshAccount(value.kind === 'done' ? profile().rankPoints : 0);
    if (value.kind === 'other') {
      state.value = 'apart';
      return;
    }
    await this.noteAccount();
    state.value = value.isFull ? 'full' : 'done';
    const brought = profile().games - gamesBefore;
    if (isFirst && brought > 1) shell.messages.notify(() => words.value.sync.brought(brought));
  }

  /** A guest may have become an account, under another nickname. */
  private async noteAccount(): Promise<void> {
    const log = await this.shell.games.load();
    const [note, account] = [await readNote(log), this.api.account.peek()];
    if (!note.owner || !account) return;
    const owner = { id: note.owner.id, nickname: account.nickname, isGuest: account.isGuest ?? false };
    if (owner.nickname !== note.owner.nickname || owner.isGuest !== note.owner.isGuest)
      await writeNote(log, { ...note, owner });
  }
}
