import { fitBaseline } from '../../progress/log/fit-baseline';
import { canonicalJson, mergeBaselines } from '../../progress/log/merge';
import { type Baseline, EMPTY_BASELINE } from '../../progress/log/schema';
import { changedGame, isReadable, type StoredGame } from '../../progress/log/stored-games';
import { bytesOf, SYNC, type SyncChanges } from '../../protocol/sync';
import { Refused } from '../refused';
import { letMovesRun, mapInSlices, slicesOf } from '../slices';
import type { Db } from './tables';

export interface Upload {
  after: number;
  games: readonly StoredGame[];
  baseline: Baseline;
}

interface CopyLimits {
  games: number;
  bytes: number;
}

const NO_COPY = { revision: 0, games: 0, bytes: 0, baseline: canonicalJson(EMPTY_BASELINE) };
type Copy = typeof NO_COPY;

const copyOf = async (db: Db, userId: string): Promise<Copy> =>
  (await db
    .selectFrom('progress')
    .select(['revision', 'games', 'bytes', 'baseline'])
    .where('userId', '=', userId)
    .executeTakeFirst()) ?? NO_COPY;

function mergedBaseline(copy: Copy, baseline: Baseline): string {
  const text = canonicalJson(fitBaseline(mergeBaselines(JSON.parse(copy.baseline), baseline)));
  if (bytesOf(text) > SYNC.baselineBytes) throw new Refused('too-large');
  return text;
}

/** Each player's copy of the solo log. It pays nothing. Repeating a change changes nothing. */
export class ProgressStore {
  constructor(private readonly db: Db) {}

  async sync(userId: string, upload: Upload, limits: CopyLimits): Promise<SyncChanges> {
    let copy = await copyOf(this.db, userId);
    // A browser that is ahead of the copy knew it before the database was restored from a backup.
    const after = upload.after > copy.revision ? 0 : upload.after;
    const sentBaseline = canonicalJson(mergeBaselines(upload.baseline, EMPTY_BASELINE));
    // Most requests bring the baseline that the copy has, and merging that would change nothing.
    const baselineFor = (known: Copy) =>
      known.baseline === sentBaseline ? known.baseline : mergedBaseline(known, upload.baseline);
    await letMovesRun();
    if (upload.games.length > 0 || baselineFor(copy) !== copy.baseline)
      copy = await this.db
        .transaction()
        .execute((db) => store(db, userId, upload.games, baselineFor, limits));

    const rows =
      after === copy.revision
        ? []
        : await this.db
            .selectFrom('loggedGame')
            .select(['revision', 'game'])
            .where('userId', '=', userId)
            .where('revision', '>', after)
            .where('revision', '<=', copy.revision)
            .orderBy('revision')
            .limit(SYNC.games)
            .execute();
    const sent = new Set(await mapInSlices(upload.games, canonicalJson));
    const news = rows.filter(({ game }) => !sent.has(game));
    const revision = rows[SYNC.games - 1]?.revision ?? copy.revision;
    return {
      games: await mapInSlices(news, ({ game }) => JSON.parse(game)),
      baseline: copy.baseline === sentBaseline ? null : JSON.parse(copy.baseline),
      revision,
      hasMore: revision < copy.revision,
      count: copy.games,
      isFull: copy.games >= limits.games || copy.bytes > limits.bytes - SYNC.gameBytes,
    };
  }
}

async function store(
  db: Db,
  userId: string,
  games: readonly StoredGame[],
  baselineFor: (known: Copy) => string,
  limits: CopyLimits,
): Promise<Copy> {
  // This locks the copy, so two devices take turns and revisions are committed in their order.
  await db
    .insertInto('progress')
    .values({ userId, ...NO_COPY })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet({ userId }))
    .execute();
  const before = await copyOf(db, userId);
  const copy = { ...before, baseline: baselineFor(before) };
  for await (const slice of slicesOf(games)) await storeGames(db, userId, copy, slice);
  while (copy.games > limits.games || copy.bytes > limits.bytes) await dropOldest(db, userId, copy, limits);
  await db.updateTable('progress').set(copy).where('userId', '=', userId).execute();
  return copy;
}

/** It keeps the counts in `copy` true. */
async function storeGames(db: Db, userId: string, copy: Copy, games: readonly StoredGame[]): Promise<void> {
  const ids = games.map(({ id }) => id);
  const rows = await db
    .selectFrom('loggedGame')
    .select(['id', 'game'])
    .where('userId', '=', userId)
    .where('id', 'in', ids)
    .execute();
  const texts = new Map(rows.map(({ id, game }) => [id, game]));
  const changed = new Map<string, { revision: number; minute: number; game: string }>();
  for (const arrived of games) {
    const known = texts.get(arrived.id);
    const merged = changedGame(known && JSON.parse(known), arrived);
    const game = merged && canonicalJson(merged);
    if (!game || bytesOf(game) > SYNC.gameBytes) continue;
    copy.games += known ? 0 : 1;
    copy.bytes += bytesOf(game) - bytesOf(known ?? '');
    texts.set(arrived.id, game);
    const minute = Math.floor(Math.min(isReadable(merged) ? merged.date : Infinity, Date.now()) / 60_000);
    changed.set(arrived.id, { revision: ++copy.revision, minute, game });
  }
  if (changed.size === 0) return;
  await db
    .insertInto('loggedGame')
    .values([...changed].map(([id, row]) => ({ userId, id, ...row })))
    .onConflict((conflict) =>
      conflict.columns(['userId', 'id']).doUpdateSet((row) => ({
        revision: row.ref('excluded.revision'),
        minute: row.ref('excluded.minute'),
        game: row.ref('excluded.game'),
      })),
    )
    .execute();
}

async function dropOldest(db: Db, userId: string, copy: Copy, limits: CopyLimits): Promise<void> {
  const oldest = await db
    .selectFrom('loggedGame')
    .select(['id', 'game'])
    .where('userId', '=', userId)
    .orderBy('minute')
    .limit(SYNC.games)
    .execute();
  if (oldest.length === 0) throw new Error('A copy counts games that it does not hold.');
  const dropped: string[] = [];
  for (const { id, game } of oldest) {
    if (copy.games <= limits.games && copy.bytes <= limits.bytes) break;
    dropped.push(id);
    copy.games--;
    copy.bytes -= bytesOf(game);
  }
  await db.deleteFrom('loggedGame').where('userId', '=', userId).where('id', 'in', dropped).execute();
}
