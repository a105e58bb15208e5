import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { EMPTY_BASELINE } from '../../../src/progress/log/schema';
import { COPY_LIMITS, SYNC } from '../../../src/protocol/sync';
import { openDatabase, secretOf } from '../../../src/server/data/database';
import { MatchStore } from '../../../src/server/data/match-store';
import { PlayerStore } from '../../../src/server/data/player-store';
import { ProgressStore } from '../../../src/server/data/progress-store';
import { SLICE_SIZE } from '../../../src/server/slices';
import { career, logged } from '../../progress/made-up-games';
import { remove, temporaryFolder } from '../support/server';
import { hasPostgres, startPostgres } from '../support/services';

const OPTIONS = { kind: 'duel', level: 'beginner', turns: false };
const WIN = { won: true, cause: 'cleared', own: true, timeMs: 9000, coins: 10, points: 50 };
const LOSS = { ...WIN, won: false, own: false, coins: 0, points: 0 };

for (const dialect of ['sqlite', 'postgres']) {
  describe.skipIf(dialect === 'postgres' && !hasPostgres)(dialect, () => {
    let dataFolder;
    let postgres;
    let db;
    let matches;
    let players;
    beforeAll(async () => {
      dataFolder = temporaryFolder();
      if (dialect === 'postgres') postgres = await startPostgres();
      ({ db } = await openDatabase({ dataFolder, databaseUrl: postgres?.url ?? null }));
      matches = new MatchStore(db);
      players = new PlayerStore(db);
    }, 120_000);
    afterAll(async () => {
      await db?.destroy();
      await postgres?.stop('SIGTERM');
      remove(dataFolder);
    });

    async function user(columns = {}) {
      const [id, now] = [randomUUID(), new Date().toISOString()];
      const row = { id, name: id, email: id, emailVerified: 0, createdAt: now, updatedAt: now, ...columns };
      await db.insertInto('user').values(row).execute();
      return id;
    }

    async function started() {
      const [matchId, ann, bob] = [randomUUID(), await user(), await user()];
      await matches.begin(matchId, OPTIONS, [ann, bob]);
      const finish = (first, second) =>
        matches.finish(matchId, [
          { userId: ann, outcome: first },
          { userId: bob, outcome: second },
        ]);
      return { matchId, ann, bob, finish };
    }

    test('a copy of the log keeps within its size by dropping its oldest games, and goes with its user', async () => {
      const [id, progress] = [await user(), new ProgressStore(db)];
      const games = logged(career('game', 1, 30));
      const sync = (some, after = 0) =>
        progress.sync(id, { after, games: some, baseline: EMPTY_BASELINE }, { games: 100, bytes: 6000 });
      await Promise.all([sync(games.slice(10)), sync(games.slice(0, 20)), sync([games[29], games[29]])]);
      const { games: kept, count, isFull, revision } = await sync([]);
      expect([count < 30, count > 15, isFull]).toEqual([true, true, true]);
      expect(new Set(kept)).toEqual(new Set(games.slice(-count)));
      expect((await sync([], revision)).games).toEqual([]);
      // As after the database has been restored from a backup.
      expect((await sync([], revision + 1)).games).toEqual(kept);
      await db.deleteFrom('user').where('id', '=', id).execute();
      for (const table of ['progress', 'loggedGame'])
        expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
    });

    test('a full page of games is stored a slice at a time, with the event loop turning in between', async () => {
      const [id, progress] = [await user(), new ProgressStore(db)];
      const games = logged(career('page', 1, SYNC.games));
      const readInTurn = new Set();
      let most = 0;
      let turn = setImmediate(function next() {
        readInTurn.clear();
        turn = setImmediate(next);
      });
      const watch = (game) =>
        new Proxy(game, {
          get(_, name) {
            most = Math.max(most, readInTurn.add(game).size);
            return game[name];
          },
        });
      // Each game comes twice, in different slices.
      const upload = { after: 0, games: [...games, ...games].map(watch), baseline: EMPTY_BASELINE };
      const reply = await progress.sync(id, upload, COPY_LIMITS.account).finally(() => clearImmediate(turn));
      expect([reply.count, reply.revision, reply.games]).toEqual([SYNC.games, SYNC.games, []]);
      expect(most).toBe(SLICE_SIZE);
      const { games: kept } = await progress.sync(id, { ...upload, games: [] }, COPY_LIMITS.account);
      expect(kept).toEqual(games);
    });

    test('purchases at once never overspend', async () => {
      for (let round = 0; round < 10; round++) {
        const id = await user({ coins: 400 });
        const tries = await Promise.allSettled(
          ['desert', 'mars', 'neon'].map((terrain) => players.buy(id, terrain)),
        );
        const { coins, terrains } = await players.accountOf(id);
        expect(tries.flatMap(({ reason }) => reason?.problem ?? [])).toEqual(['too-poor', 'too-poor']);
        expect([
          ['desert', 200],
          ['mars', 100],
          ['neon', 0],
        ]).toContainEqual([...terrains, coins]);
      }
    });

    test('a terrain bought twice at once is paid for once', async () => {
      const id = await user({ coins: 100 });
      await Promise.all([players.buy(id, 'autumn'), players.buy(id, 'autumn')]);
      expect(await players.accountOf(id)).toMatchObject({ coins: 50, terrains: ['autumn'] });
    });

    test.each(['summer', 'moon', 'constructor'])('%s is not for sale', async (terrain) => {
      await expect(players.buy(await user({ coins: 999 }), terrain)).rejects.toThrow('bad-request');
    });

    test('a result stored three times at once is applied once', async () => {
      const { matchId, ann, bob, finish } = await started();
      await Promise.all([1, 2, 3].map(() => finish(WIN, LOSS)));
      expect(await players.accountOf(ann)).toMatchObject({ coins: 10, points: 50, games: 1, wins: 1 });
      expect(await matches.outcomeOf(bob, matchId)).toEqual(LOSS);
    });

    test('a result that fails for one player is stored for neither', async () => {
      const broken = { ...LOSS, coins: -1 };
      for (const outcomes of [
        [WIN, broken],
        [broken, WIN],
        [WIN, broken],
        [broken, WIN],
      ]) {
        const { matchId, ann, bob, finish } = await started();
        await expect(finish(...outcomes)).rejects.toThrow(/check/i);
        for (const id of [ann, bob]) {
          expect([(await matches.outcomeOf(id, matchId)).cause, (await players.accountOf(id)).coins]).toEqual(
            ['void', 0],
          );
        }
      }
    });

    test('a game that is voided while its result is stored has one verdict for both players', async () => {
      for (let round = 0; round < 10; round++) {
        const { matchId, ann, bob, finish } = await started();
        const [toldAnn, stored, toldBob] = await Promise.all([
          matches.outcomeOf(ann, matchId),
          sleep(round).then(() => finish(WIN, LOSS)),
          matches.outcomeOf(bob, matchId),
        ]);
        expect([stored.get(ann), stored.get(bob)]).toEqual([toldAnn, toldBob]);
        expect(toldAnn.cause).toBe(toldBob.cause);
        expect((await players.accountOf(ann)).coins).toBe(toldAnn.coins);
      }
    });

    test('a game that one player was told is void pays nobody afterwards', async () => {
      const { matchId, ann, bob, finish } = await started();
      expect((await matches.outcomeOf(bob, matchId)).cause).toBe('void');
      await finish(WIN, LOSS);
      expect((await matches.outcomeOf(ann, matchId)).cause).toBe('void');
      expect(await players.accountOf(ann)).toMatchObject({ coins: 0, games: 0 });
    });

    test('a transaction that hides a failed statement is not committed', async () => {
      const id = await user();
      const setCoins = (db, coins) => db.updateTable('user').set({ coins }).where('id', '=', id).execute();
      const hiding = db.transaction().execute(async (db) => {
        await setCoins(db, 5);
        await setCoins(db, -1).catch(() => {});
      });
      await expect(hiding).rejects.toThrow(/check/i);
      expect((await players.accountOf(id)).coins).toBe(0);
    });

    if (dialect === 'postgres') {
      test('reads do not wait behind a crowd of writes that meet a lock', async () => {
        const id = await user();
        const holder = await postgres.connect();
        onTestFinished(() => holder.end());
        await holder.query('begin; lock purchase in exclusive mode');
        const writes = Array.from({ length: 30 }, () => players.buy(id, 'autumn').catch(({ name }) => name));
        await sleep(100);
        expect(await Promise.race([...writes, players.accountOf(id)])).toMatchObject({ coins: 0 });
        await holder.end();
        await Promise.all(writes);
      });
    }

    test('a co-op result keeps who did what, once the game has ended for all', async () => {
      const [matchId, ann, bob] = [randomUUID(), await user(), await user()];
      await matches.begin(matchId, { ...OPTIONS, kind: 'coop' }, [ann, bob]);
      const [left, mine] = [
        { ...LOSS, cause: 'dropped', own: true, isSignedOut: true },
        { ...LOSS, cause: 'mine', own: true },
      ];
      await matches.finish(matchId, [{ userId: bob, outcome: left, work: { color: 3, cells: 4, flags: 5 } }]);
      expect(await matches.outcomeOf(bob, matchId)).toEqual(left);
      await matches.finish(matchId, [{ userId: ann, outcome: mine, work: { color: 0, cells: 1, flags: 2 } }]);
      expect((await matches.outcomeOf(bob, matchId)).team).toEqual([
        { nickname: ann, color: 0, cells: 1, flags: 2, ending: 'mine' },
        { nickname: bob, color: 3, cells: 4, flags: 5, ending: 'dropped' },
      ]);
    });

    test('a game is missed from its end until its player has seen it, unless it never began', async () => {
      const { matchId, ann, bob, finish } = await started();
      const missedBy = (id) => matches.missedBy(id, async () => true);
      const [live, unplayed] = [randomUUID(), randomUUID()];
      await matches.begin(live, OPTIONS, [ann], 'ROOM');
      await matches.begin(unplayed, OPTIONS, [ann]);
      await matches.discard(unplayed, [ann]);
      await finish(WIN, LOSS);
      await matches.markSeen(bob, [matchId]);
      expect([await missedBy(ann), await missedBy(bob)]).toEqual([
        [{ matchId, kind: 'duel', level: 'beginner', outcome: WIN }],
        [],
      ]);
    });

    test('of many missed games, only the last three are ever told', async () => {
      const [ann, ids] = [await user(), Array.from({ length: 5 }, () => randomUUID())];
      for (const [day, matchId] of ids.entries()) {
        await matches.begin(matchId, OPTIONS, [ann]);
        await db
          .updateTable('result')
          .set({ startedAt: `2030-01-1${day}` })
          .where('matchId', '=', matchId)
          .execute();
      }
      const told = (await matches.missedBy(ann)).map(({ matchId }) => matchId);
      await matches.markSeen(ann, told);
      expect([told, await matches.missedBy(ann)]).toEqual([ids.slice(2), []]);
    });

    test('a game given up at once counts for nobody', async () => {
      const { ann, finish } = await started();
      const early = { ...LOSS, cause: 'resigned', timeMs: 2000 };
      await finish({ ...early, won: true }, early);
      expect(await players.accountOf(ann)).toMatchObject({ games: 0, wins: 0 });
    });

    test('the leaderboard shares places on a tie, and adds the asker from below its fifty', async () => {
      await db.deleteFrom('user').execute();
      for (let place = 0; place < 55; place++) await user({ points: 1000 - Math.max(1, place) });
      const leaders = await players.leaders(await user({ points: 5, soloPoints: 9000 }));
      expect(leaders.map(({ place }) => place).slice(0, 4)).toEqual([1, 1, 3, 4]);
      expect(leaders.slice(50)).toMatchObject([{ place: 56, points: 5, rankPoints: 9005, isYou: true }]);
    });

    test('the secret is written once', async () => {
      const secrets = await Promise.all([secretOf(db), secretOf(db)]);
      expect(secrets[0]).toMatch(/^[\w-]{43}$/);
      expect([secrets[1], await secretOf(db)]).toEqual([secrets[0], secrets[0]]);
    });
  });
}
