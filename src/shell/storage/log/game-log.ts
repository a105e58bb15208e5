import { computed, signal } from '@preact/signals';
import { isEqual } from '../../../formats/json';
import { baselineOf } from '../../../progress/log/from-profile';
import { byDate, mergeBaselines, mergeGames } from '../../../progress/log/merge';
import { EMPTY_BASELINE, type Progress } from '../../../progress/log/schema';
import { isReadable, type StoredGame } from '../../../progress/log/stored-games';
import { summaryOf } from '../../../progress/log/to-profile';
import type { LoggedGame } from '../../../progress/logged-game';
import type { Profile } from '../../../progress/profile';
import { DEFAULT_TERRAIN } from '../../../terrains';
import type { Games, LogServices } from '../games';
import type { LogChange, LogStore } from './log-store';
import { changeFromProfile, needsMigration } from './profile-change';

/** Few enough that reading them holds up no frame for long. */
const PAGE = 250;
const ENDED_HERE = 10;
/** While the log takes nothing, so many games wait for it. */
const MOST_PENDING = 1000;

const idsOf = (games: readonly StoredGame[]) => games.map(({ id }) => id);
const warn = (error: unknown) => console.warn('The log of games failed:', error);

/** Every game that has counted. The stored profile is its summary. */
export class GameLog {
  private readonly shown = signal<Progress>({ baseline: EMPTY_BASELINE, games: [] });
  private readonly ids = signal<ReadonlySet<string>>(new Set());
  /** Oldest first. It follows play, imports and sync. */
  readonly games = computed(() => this.shown.value.games);
  /** The dates of the daily fields that were begun, in order. A try of under five moves is here, and in no game. */
  readonly dailiesTried = computed<readonly string[]>(() => this.shown.value.baseline.dailiesTried);
  /** The games whose replay can be watched. */
  readonly recordIds = computed(() => this.ids.value);
  /** Games that only a later release can read. */
  readonly unreadable = new Map<string, StoredGame>();
  private readonly byId = new Map<string, LoggedGame>();
  private stored: Progress = this.shown.peek();
  /** Null until the games have been read. */
  private revision: number | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly shell: LogServices,
    private readonly pending: Games['pending'],
    readonly store: LogStore,
  ) {}

  /** Takes in what has been played. It reads the whole log only if that is open, or the profile has fallen behind it. */
  save(isWholeWanted = false): Promise<void> {
    return this.inTurn(async () => {
      await this.takeIn().catch(warn);
      const isBehind = (this.stored.baseline.highest.games ?? 0) > this.shell.player.stored.read().games;
      if (isWholeWanted || isBehind || this.revision !== null) await this.catchUp();
    }).catch(warn);
  }

  /** Merges games from elsewhere, or rejects and changes nothing. `onStored` runs before the profile follows. */
  merge(change: LogChange, onStored?: () => void): Promise<void> {
    return this.inTurn(async () => {
      await this.takeIn();
      await this.store.merge(change);
      onStored?.();
      await this.catchUp().catch(warn);
    });
  }

  /** All progress as it stands this moment, once the log has been read. */
  progress(): Progress {
    const profile = this.shell.player.stored.read();
    const { baseline, games } = this.stored;
    const fresh = [...profile.recent.filter(({ id }) => !this.byId.has(id)), ...this.endedGames()];
    return {
      baseline: mergeBaselines(baseline, baselineOf(profile, baseline, fresh.length > 0)),
      games: fresh.length > 0 ? mergeGames(games, fresh) : games,
    };
  }

  /** A game's packed record, unchecked; undefined if it was not kept. */
  async recordOf(id: string): Promise<unknown> {
    return this.shell.replays.find(id)?.record ?? (await this.store.record(id).catch(warn));
  }

  async replayOf(id: string) {
    const game = this.byId.get(id);
    const terrain = game?.island?.terrain ?? DEFAULT_TERRAIN;
    return game && { mode: game.mode, terrain, record: await this.recordOf(id) };
  }

  /** Notes what a review of a game found. A game that did not count has no entry, and nothing is noted. */
  async addPatterns(id: string, patterns: readonly string[]): Promise<void> {
    await this.save(true);
    const game = this.byId.get(id);
    const games: LoggedGame[] = game ? [{ ...game, patterns: [...patterns] }] : [];
    await this.merge({ baseline: EMPTY_BASELINE, games, records: new Map() }).catch(warn);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private endedGames(): LoggedGame[] {
    return this.pending.read().flatMap(({ game }) => (isReadable(game) ? game : []));
  }

  /** Each step can be done again, so a page that dies between two loses nothing and doubles nothing. */
  private async takeIn(): Promise<void> {
    const { player, replays } = this.shell;
    const profile = player.stored.read();
    const ended = this.endedGames();
    const waiting = this.pending.state.peek();
    const endedIds = new Set(idsOf(ended));
    const unlogged = await this.store.missing(idsOf(profile.recent).filter((id) => !endedIds.has(id)));
    this.stored = { ...this.stored, baseline: await this.store.baseline() };
    const isMigration = needsMigration(profile, this.stored, unlogged);
    if (isMigration) await this.readGames();
    const log = { ...this.stored, games: isMigration ? mergeGames(this.stored.games, ended) : [] };
    const { baseline, games, records } = changeFromProfile(
      profile,
      replays.stored.read(),
      log,
      unlogged,
      ended.length > 0,
    );
    for (const { game, record } of waiting) if (record && isReadable(game)) records.set(game.id, record);
    const change = { baseline, games: [...games, ...ended], records };
    if (
      change.games.length === 0 &&
      !isMigration &&
      isEqual(mergeBaselines(log.baseline, baseline), log.baseline)
    )
      return;
    try {
      // With little room, the figures matter more than the moves.
      await this.store.merge(change).catch(() => this.store.merge({ ...change, records: new Map() }));
    } catch (error) {
      this.pending.update((all) => all.slice(-MOST_PENDING).map(({ game }) => ({ game })));
      throw error;
    }
    if (isMigration || change.games.length > 0)
      player.stored.update((now) => markedAsLogged(now, idsOf(change.games)));
    if (ended.length > 0)
      this.pending.update((all) => all.filter(({ game }) => !isReadable(game) || !endedIds.has(game.id)));
  }

  private async readGames(): Promise<void> {
    for (let pages = 0; ; pages++) {
      const { games, revision } = await this.store.gamesAfter(this.revision ?? 0, PAGE);
      this.revision = revision;
      for (const game of games) {
        if (isReadable(game)) this.byId.set(game.id, game);
        else this.unreadable.set(game.id, game);
      }
      if (games.length >= PAGE) continue;
      if (games.length + pages > 0)
        this.stored = { ...this.stored, games: [...this.byId.values()].sort(byDate) };
      return;
    }
  }

  private async catchUp(): Promise<void> {
    const { player, replays } = this.shell;
    const recordIds = await this.store.recordIds();
    this.stored = { ...this.stored, baseline: await this.store.baseline() };
    await this.readGames();
    const progress = this.progress();
    this.ids.value = new Set([...recordIds, ...idsOf(replays.stored.read())]);
    this.shown.value = progress;
    player.stored.update((profile) => {
      const summary = summaryOf(progress, profile);
      return isEqual(summary, profile) ? profile : summary;
    });
  }
}

function markedAsLogged(profile: Profile, ids: string[]): Profile {
  return { ...profile, isLogged: true, endedHere: [...(profile.endedHere ?? []), ...ids].slice(-ENDED_HERE) };
}
