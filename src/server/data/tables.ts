import type { Generated, Kysely } from 'kysely';
import type { RoomOptions, Verdict } from '../../protocol/messages';

/** The columns that our own queries touch. `user`, `account` and `session` have more, for better-auth. */
interface Tables {
  user: {
    id: string;
    name: string;
    email: string;
    recoveryHash: string | null;
    /** SQLite gives 0 or 1. */
    isAnonymous: Generated<boolean>;
    updatedAt: string;
    coins: Generated<number>;
    points: Generated<number>;
    soloPoints: Generated<number>;
    games: Generated<number>;
    wins: Generated<number>;
  };
  account: Record<'id' | 'userId' | 'accountId' | 'providerId' | 'createdAt' | 'updatedAt', string> & {
    password: string | null;
  };
  session: { id: string; userId: string };
  /** One player's side of a game. It is written before the countdown, and `cause` stays null until the end. */
  result: {
    matchId: string;
    userId: string;
    /** Null in games of the first release. */
    roomId: string | null;
    kind: RoomOptions['kind'];
    level: RoomOptions['level'];
    startedAt: string;
    cause: Verdict['cause'] | null;
    won: Generated<number>;
    own: Generated<number>;
    timeMs: Generated<number>;
    signedOut: Generated<number>;
    /** Null outside co-op, and until the player's end of the game. */
    color: number | null;
    cells: Generated<number>;
    flags: Generated<number>;
    /** 1 until a page says that it has shown the outcome. */
    unseen: Generated<number>;
    coins: Generated<number>;
    points: Generated<number>;
  };
  purchase: { userId: string; terrain: string; price: number };
  /** A player's copy of the solo log: its baseline as JSON, and the count and size of its games. */
  progress: { userId: string; baseline: string; revision: number; games: number; bytes: number };
  /** `minute` is when it was played, counted from 1970. */
  loggedGame: { userId: string; id: string; revision: number; minute: number; game: string };
  setting: { name: string; value: string };
}

export type Db = Kysely<Tables>;
export type Dialect = 'sqlite' | 'postgres';
