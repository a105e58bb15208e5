import { type ReadonlySignal, signal } from '@preact/signals';
import { isEqual } from '../../../formats/json';
import { baselineOf, migratedBaselineOf } from '../../../progress/log/from-profile';
import { byDate, mergeBaselines, mergeGames } from '../../../progress/log/merge';
import { EMPTY_BASELINE, type Progress } from '../../../progress/log/schema';
import { profileOf } from '../../../progress/log/to-profile';
import type { LoggedGame } from '../../../progress/logged-game';
import type { Profile } from '../../../progress/profile';
import { DEFAULT_TERRAIN } from '../../../terrains';
import type { Games, LogServices } from '../games';
import { StoredValue } from '../stored-value';
import { openDatabaseStore } from './database-store';
import { withFigures } from './listed-games';
import { EMPTY_LOG, LOG } from './log-format';
import type { LogStore } from './log-store';
import { isReadable } from './stored-games';
import { textStore } from './text-store';

const PAGE = 500;
const ENDED_HERE = 10;

export async function openGameLog(
  shell: LogServices,
  pending: Games['pending'],
  database: () => IDBFactory | undefined,
) {
  const text = new StoredValue(LOG, EMPTY_LOG, shell.store.texts, shell.messages);
  try {
    const factory = database();
    if (factory) return new GameLog(shell, pending, await openDatabaseStore(factory));
  } catch (error) {
    console.warn('IndexedDB did not open:', error);
  }
  return new GameLog(shell, pending, textStore(text));
}

/** Every game that has counted. The stored profile is its summary. */
export class GameLog {
  private readonly sorted = signal<readonly LoggedGame[]>([]);
  /** Oldest first. It follows play, imports and sync. */
  readonly games: ReadonlySignal<readonly LoggedGame[]> = this.sorted;
  private readonly ids = signal<ReadonlySet<string>>(new Set());
  /** The games whose replay can be watched. */
  readonly recordIds: ReadonlySignal<ReadonlySet<string>> = this.ids;
  private readonly tried = signal<readonly string[]>([]);
  /** The dates of the daily fields that were begun, in order. A try of under five moves is here, and in no game. */
  readonly dailiesTried: ReadonlySignal<readonly string[]> = this.tried;
  private readonly byId = new Map<string, LoggedGame>();
  private baseline = EMPTY_BASELINE;
  /** Null until the games have been read. */
  private revision: number | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly shell: LogServices,
    private readonly pending: Games['pending'],
    private readonly store: LogStore,
  ) {}

  save(): Promise<void> {
    return this.inTurn(async () => {
      await this.takeIn();
      if (this.revision !== null) await this.catchUp();
    });
  }

  read(): Promise<void> {
    return this.inTurn(async () => {
      await this.takeIn();
      await this.catchUp();
    });
  }

  /** A game's packed record, unchecked; undefined if it was not kept. */
  async recordOf(id: string): Promise<unknown> {
    return this.shell.replays.find(id)?.record ?? (await this.store.record(id).catch(() => undefined));
  }

  async replayOf(id: string) {
    const game = this.byId.get(id);
    return (
      game && {
        mode: game.mode,
        terrain: game.island?.terrain ?? DEFAULT_TERRAIN,
        record: await this.recordOf(id),
      }
    );
  }

  /** Notes what a review of a game found. A game that did not count has no entry, and nothing is noted. */
  addPatterns(id: string, patterns: readonly string[]): Promise<void> {
    return this.inTurn(async () => {
      await this.takeIn();
      await this.catchUp();
      const game = this.byId.get(id);
      const games: LoggedGame[] = game ? [{ ...game, patterns: [...patterns] }] : [];
      await this.store.merge({ baseline: EMPTY_BASELINE, games, records: new Map() });
      await this.catchUp();
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work).catch((error) => console.warn('The log of games failed:', error));
    this.queue = done;
    return done;
  }

  private async takeIn(): Promise<void> {
    const { player, replays } = this.shell;
    const profile = player.stored.read();
    const pending = this.pending.read();
    const ended = pending.map(({ game }) => game).filter(isReadable);
    const missing = await this.store.missing(profile.recent.map(({ id }) => id));
    const listed = profile.recent
      .filter(({ id }) => missing.includes(id) && !ended.some((game) => game.id === id))
      .map((game) => withFigures(game, replays.find(game.id)));
    const records = new Map<string, unknown>();
    for (const { id } of listed) if (replays.find(id)) records.set(id, replays.find(id)?.record);
    for (const { game, record } of pending) if (isReadable(game) && record) records.set(game.id, record);
    const games = [...listed, ...ended];
    if (!profile.isLogged) await this.readGames();
    const baseline = profile.isLogged
      ? baselineOf(profile, games.length > 0)
      : migratedBaselineOf(profile, mergeGames(this.sorted.peek(), ended));
    await this.store.merge({ baseline, games, records });
    const ids = games.map(({ id }) => id);
    if (ids.length === 0 && (profile.isLogged || profile.games === 0)) return;
    player.stored.update((now) => ({
      ...now,
      isLogged: true,
      endedHere: [...(now.endedHere ?? []), ...ids].slice(-ENDED_HERE),
    }));
    this.pending.update((all) => all.filter(({ game }) => !isReadable(game) || !ids.includes(game.id)));
  }

  private async readGames(): Promise<void> {
    let hasRead = false;
    for (;;) {
      const page = await this.store.gamesAfter(this.revision ?? 0, PAGE);
      this.revision = page.revision;
      for (const game of page.games) if (isReadable(game)) this.byId.set(game.id, game);
      hasRead ||= page.games.length > 0;
      if (page.games.length < PAGE) break;
    }
    if (hasRead) this.sorted.value = [...this.byId.values()].sort(byDate);
  }

  private async catchUp(): Promise<void> {
    const kept = this.shell.replays.stored.read().map(({ id }) => id);
    this.ids.value = new Set([...(await this.store.recordIds()), ...kept]);
    this.baseline = await this.store.baseline();
    this.tried.value = this.baseline.dailiesTried;
    await this.readGames();
    this.shell.player.stored.update((profile) => {
      const next = { ...profile, ...profileOf(this.progressWith(profile)) };
      return isEqual(next, profile) ? profile : next;
    });
  }

  private progressWith(profile: Profile): Progress {
    const ended = this.pending
      .read()
      .map(({ game }) => game)
      .filter(isReadable);
    const fresh = [...profile.recent.filter(({ id }) => !this.byId.has(id)), ...ended];
    return {
      baseline: mergeBaselines(this.baseline, baselineOf(profile, fresh.length > 0)),
      games: fresh.length > 0 ? mergeGames(this.sorted.peek(), fresh) : this.sorted.peek(),
    };
  }
}
