import { type DBSchema, type IDBPDatabase, wrap } from 'idb';
import * as v from 'valibot';
import { mergeBaselines } from '../../../progress/log/merge';
import { BaselineSchema, EMPTY_BASELINE } from '../../../progress/log/schema';
import { changedGame, type StoredGame } from '../../../progress/log/stored-games';
import type { LogStore } from './log-store';

const NAME = 'iso-mines';
const VERSION = 1;

/** Records lie apart from the figures, so that reading every game does not read every move. */
interface Tables extends DBSchema {
  games: { key: string; value: { game: StoredGame; revision: number }; indexes: { revision: number } };
  records: { key: string; value: unknown };
  values: { key: 'baseline' | 'revision' | 'note'; value: unknown };
}
type Database = IDBPDatabase<Tables>;

async function connect(factory: IDBFactory): Promise<Database> {
  const request = factory.open(NAME, VERSION);
  request.addEventListener('upgradeneeded', () => {
    request.result.createObjectStore('games', { keyPath: 'game.id' }).createIndex('revision', 'revision');
    request.result.createObjectStore('records');
    request.result.createObjectStore('values');
  });
  const database = (await wrap(request)) as Database;
  // A later release must be able to upgrade it.
  database.addEventListener('versionchange', () => database.close());
  return database;
}

function readBaseline(json: unknown) {
  const read = v.safeParse(BaselineSchema, json);
  return read.success ? read.output : EMPTY_BASELINE;
}

/** The log in IndexedDB. Throws if the browser refuses, or the database is of a later release. */
export async function openDatabaseStore(factory: IDBFactory): Promise<LogStore> {
  let database = await connect(factory);
  /** Safari drops the connection of a page that has been in the background. */
  const retrying =
    <Given extends unknown[], Result>(run: (...given: Given) => Promise<Result>) =>
    (...given: Given) =>
      run(...given).catch(async () => {
        database.close();
        database = await connect(factory);
        return run(...given);
      });

  return {
    merge: retrying(async (change) => {
      const transaction = database.transaction(['games', 'records', 'values'], 'readwrite', {
        durability: 'strict',
      });
      const games = transaction.objectStore('games');
      const records = transaction.objectStore('records');
      const values = transaction.objectStore('values');
      async function write(): Promise<void> {
        let revision = Number(await values.get('revision')) || 0;
        const baseline = mergeBaselines(readBaseline(await values.get('baseline')), change.baseline);
        const known = await Promise.all(change.games.map(({ id }) => games.get(id)));
        const kept = new Map(known.map((row) => [row?.game.id, row?.game]));
        const writes = change.games.map(async (arrived) => {
          const game = changedGame(kept.get(arrived.id), arrived);
          if (!game) return;
          kept.set(game.id, game);
          await games.put({ game, revision: ++revision });
        });
        await Promise.all([
          ...writes,
          ...[...change.records].map(async ([id, record]) => records.put(record, id)),
        ]);
        await Promise.all([values.put(baseline, 'baseline'), values.put(revision, 'revision')]);
      }
      const abort = (error: unknown) => {
        if (!transaction.error) transaction.abort();
        throw error;
      };
      await Promise.all([write().catch(abort), transaction.done]);
    }),
    lettersFor: () => 0,
    baseline: retrying(async () => readBaseline(await database.get('values', 'baseline'))),
    gamesAfter: retrying(async (revision, most) => {
      const rows = await database.getAllFromIndex(
        'games',
        'revision',
        IDBKeyRange.lowerBound(revision, true),
        most,
      );
      return { games: rows.map(({ game }) => game), revision: rows.at(-1)?.revision ?? revision };
    }),
    missing: retrying(async (ids) => {
      const { store } = database.transaction('games');
      const keys = await Promise.all(ids.map((id) => store.getKey(id)));
      return ids.filter((_, index) => keys[index] === undefined);
    }),
    count: retrying(() => database.count('games')),
    note: retrying(() => database.get('values', 'note')),
    setNote: retrying(async (note) => {
      await database.put('values', note, 'note');
    }),
    record: retrying((id) => database.get('records', id)),
    recordIds: retrying(() => database.getAllKeys('records')),
  };
}
