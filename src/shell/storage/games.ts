import * as v from 'valibot';
import type { PackedRecord } from '../../formats/record';
import type { StoredFormat } from '../../formats/stored';
import type { LoggedGame } from '../../progress/logged-game';
import type { Shell } from '../shell';
import type { GameLog } from './log/game-log';
import { StoredValue } from './stored-value';

/** Its entries are checked as they go into the log. */
const PENDING_GAMES: StoredFormat<{ game: unknown; record?: unknown }[]> = {
  name: 'pending',
  version: 1,
  schema: v.array(v.object({ game: v.unknown(), record: v.optional(v.unknown()) })),
  idPaths: ['game.id'],
};

export type LogServices = Pick<Shell, 'store' | 'player' | 'replays' | 'messages' | 'load'>;

/** The way to the log of games. Neither the start nor a move waits for it. */
export class Games {
  /** Games that have ended, until the log has them. */
  readonly pending;
  private log?: Promise<GameLog>;

  constructor(
    private readonly shell: LogServices,
    private readonly database: () => IDBFactory | undefined = () => indexedDB,
  ) {
    this.pending = new StoredValue(PENDING_GAMES, [], shell.store.texts, shell.messages);
  }

  /** The game is safe once this returns. */
  add(game: LoggedGame, record: PackedRecord): void {
    this.pending.update((games) => [...games, { game, record }]);
  }

  /** Moves what is new into the log, without reading all of it. */
  async save(): Promise<void> {
    await (await this.load()).save();
  }

  /** The log, with all its games read. */
  async open(): Promise<GameLog> {
    const log = await this.load();
    await log.save(true);
    return log;
  }

  /** The log, with none of them read yet. */
  load(): Promise<GameLog> {
    this.log ??= this.shell
      .load(() => import('./log/open-game-log'))
      .then((part) => part.openGameLog(this.shell, this.pending, this.database));
    return this.log;
  }
}
