import { byDate, mergeBaselines } from '../../../progress/log/merge';
import { changedGame, isReadable } from '../../../progress/log/stored-games';
import type { StoredValue } from '../stored-value';
import type { StoredLog } from './log-format';
import type { LogStore } from './log-store';

/** About 400 kB. The baseline keeps the totals of those that are dropped. */
const MOST_GAMES = 1000;

/** The log in localStorage, for a browser with no IndexedDB: the latest games, and no records. */
export function textStore(stored: StoredValue<StoredLog>): LogStore {
  return {
    async merge(change) {
      stored.update(({ baseline, games, note, revision = 0 }) => {
        const kept = new Map(games.map((game) => [game.id, game]));
        for (const arrived of change.games) {
          const game = changedGame(kept.get(arrived.id), arrived);
          if (!game) continue;
          kept.delete(game.id);
          kept.set(game.id, game);
          revision++;
        }
        const all = [...kept.values()];
        const dropped = new Set(
          all
            .filter(isReadable)
            .sort(byDate)
            .slice(0, Math.max(0, all.length - MOST_GAMES))
            .map(({ id }) => id),
        );
        const latest = all.filter(({ id }) => !dropped.has(id));
        return { baseline: mergeBaselines(baseline, change.baseline), games: latest, note, revision };
      });
    },
    lettersFor: ({ baseline, games }) => JSON.stringify([baseline, games.slice(-MOST_GAMES)]).length,
    baseline: async () => stored.read().baseline,
    async gamesAfter(after, most) {
      const { games, revision = 0 } = stored.read();
      const unread = games.slice(Math.max(0, games.length - (revision - after)));
      return { games: unread.slice(0, most), revision: revision - Math.max(0, unread.length - most) };
    },
    async missing(ids) {
      const known = new Set(stored.read().games.map(({ id }) => id));
      return ids.filter((id) => !known.has(id));
    },
    count: async () => stored.read().games.length,
    note: async () => stored.read().note,
    setNote: async (note) => stored.update((log) => ({ ...log, note })),
    record: async () => undefined,
    recordIds: async () => [],
  };
}
