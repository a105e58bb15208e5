import type { Contribution, MatchOutcome, RoomOptions } from '../../protocol/messages';
import { countsOnline } from '../../protocol/rewards';
import type { MissedGame } from '../../protocol/routes';
import { Refused } from '../refused';
import type { Db } from './tables';

const VOID: MatchOutcome = { won: false, cause: 'void', own: false, timeMs: 0, coins: 0, points: 0 };

interface PlayerOutcome {
  userId: string;
  outcome: MatchOutcome;
  /** In co-op. */
  work?: Pick<Contribution, 'color' | 'cells' | 'flags'>;
}

/** A player who has missed more games than this hears only of the latest. A released page never says what it has shown. */
const MAX_MISSED = 3;

type IsHosting = (roomId: string, matchId: string) => Promise<boolean>;

/**
 * The games that the server hosted. The first outcome stored for a player is final, and players are told
 * only what has been read back from here. So a game has one verdict, whichever processes give it.
 */
export class MatchStore {
  constructor(private readonly db: Db) {}

  /** Stores a game before it starts, so that its players can be told of it even if this process dies. */
  async begin(
    matchId: string,
    { kind, level }: RoomOptions,
    userIds: string[],
    roomId: string,
  ): Promise<void> {
    const startedAt = new Date().toISOString();
    await this.db
      .insertInto('result')
      .values(userIds.map((userId) => ({ matchId, userId, roomId, kind, level, startedAt, unseen: 1 })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Takes back `begin` for players who did not get to play. */
  async discard(matchId: string, userIds: string[]): Promise<void> {
    await this.db
      .deleteFrom('result')
      .where('matchId', '=', matchId)
      .where('userId', 'in', userIds)
      .where('cause', 'is', null)
      .execute();
  }

  /** Stores and pays the outcomes of players who have none yet. Returns the game's outcomes by user id. */
  finish(matchId: string, outcomes: PlayerOutcome[]): Promise<Map<string, MatchOutcome>> {
    // Rows are locked in one order, so of two transactions the same one comes first to both players.
    const ordered = outcomes.toSorted((a, b) => (a.userId < b.userId ? -1 : 1));
    return this.db.transaction().execute(async (db) => {
      for (const { userId, outcome, work } of ordered) {
        const { cause, timeMs, coins, points, won, own, isSignedOut = false } = outcome;
        const { numUpdatedRows } = await db
          .updateTable('result')
          .set({
            cause,
            timeMs,
            coins,
            points,
            won: Number(won),
            own: Number(own),
            signedOut: Number(isSignedOut),
          })
          .set({ color: work?.color ?? null, cells: work?.cells ?? 0, flags: work?.flags ?? 0 })
          .where((row) => row.and({ userId, matchId }))
          .where('cause', 'is', null)
          .executeTakeFirstOrThrow();
        if (numUpdatedRows === 0n || !countsOnline(outcome)) continue;
        await db
          .updateTable('user')
          .set((user) => ({
            coins: user('coins', '+', coins),
            points: user('points', '+', points),
            games: user('games', '+', 1),
            wins: user('wins', '+', Number(won)),
          }))
          .where('id', '=', userId)
          .execute();
      }
      const results = await resultsOf(db, matchId);
      return new Map(results.flatMap(({ userId, outcome }) => (outcome ? [[userId, outcome]] : [])));
    });
  }

  /**
   * Null if the player was not in that game. With no outcome yet, the request is refused while the game's
   * room still hosts it; otherwise the game has died with its process, and is stored as void.
   */
  async outcomeOf(userId: string, matchId: string, isHosting: IsHosting): Promise<MatchOutcome | null> {
    const results = await resultsOf(this.db, matchId);
    const own = results.find((result) => result.userId === userId);
    if (!own || own.outcome) return own?.outcome ?? null;
    if (own.roomId && (await isHosting(own.roomId, matchId))) throw new Refused('busy');
    const voided = results.map((result) => ({ userId: result.userId, outcome: VOID }));
    return (await this.finish(matchId, voided)).get(userId) ?? null;
  }

  /** The latest games that have ended and that none of the player's pages has shown the end of, oldest first. */
  async missedBy(userId: string, isHosting: IsHosting): Promise<MissedGame[]> {
    const games = await this.db
      .selectFrom('result')
      .select(['matchId', 'kind', 'level', 'startedAt'])
      .where((row) => row.and({ userId, unseen: 1 }))
      .orderBy('startedAt', 'desc')
      .limit(MAX_MISSED)
      .execute();
    const oldest = games[MAX_MISSED - 1];
    if (oldest) {
      await this.db
        .updateTable('result')
        .set({ unseen: 0 })
        .where((row) => row.and({ userId, unseen: 1 }))
        .where('startedAt', '<', oldest.startedAt)
        .execute();
    }
    const missed: MissedGame[] = [];
    for (const { matchId, kind, level } of games) {
      const outcome = await this.outcomeOf(userId, matchId, isHosting).catch((error: unknown) => {
        // It is still being played.
        if (error instanceof Refused) return null;
        throw error;
      });
      if (outcome) missed.unshift({ matchId, kind, level, outcome });
    }
    return missed;
  }

  async markSeen(userId: string, matchIds: string[]): Promise<void> {
    if (matchIds.length === 0) return;
    await this.db
      .updateTable('result')
      .set({ unseen: 0 })
      .where('userId', '=', userId)
      .where('matchId', 'in', matchIds)
      .where('cause', 'is not', null)
      .execute();
  }

  async voidAmong(matchIds: string[]): Promise<Set<string>> {
    if (matchIds.length === 0) return new Set();
    const rows = await this.db
      .selectFrom('result')
      .select('matchId')
      .where('matchId', 'in', matchIds)
      .where('cause', '=', 'void')
      .execute();
    return new Set(rows.map(({ matchId }) => matchId));
  }
}

async function resultsOf(db: Db, matchId: string) {
  const rows = await db
    .selectFrom('result')
    .innerJoin('user', 'user.id', 'result.userId')
    .selectAll('result')
    .select('user.name')
    .where('matchId', '=', matchId)
    .orderBy('color')
    .execute();
  const team = rows.flatMap(({ name, color, cells, flags, cause, own }): Contribution[] =>
    color === null ? [] : [{ nickname: name, color, cells, flags, ending: own ? cause : null }],
  );
  return rows.map(({ userId, roomId, cause, won, own, timeMs, coins, points, signedOut }) => {
    const outcome: MatchOutcome | null = cause && {
      won: won === 1,
      cause,
      own: own === 1,
      timeMs,
      coins,
      points,
    };
    if (outcome && signedOut) outcome.isSignedOut = true;
    if (outcome && team.length === rows.length) outcome.team = team;
    return { userId, roomId, outcome };
  });
}
