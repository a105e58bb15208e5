// The HTTP side: every route is a POST of JSON to `api/NAME`.
import * as v from 'valibot';
import { type MatchOutcome, type RoomOptions, RoomOptionsSchema } from './messages';
import { type SyncReply, SyncRequest } from './sync';

export const VERSION_HEADER = 'x-iso-mines';
export const MAX_BODY_BYTES = 2048;

const text = v.string();
const nothing = v.object({});

export const REQUESTS = {
  guest: v.object({ nickname: text }),
  'sign-up': v.object({ nickname: text, password: text }),
  'sign-in': v.object({ nickname: text, password: text }),
  recover: v.object({ nickname: text, code: text, password: text }),
  'sign-out': nothing,
  'change-password': v.object({ password: text, newPassword: text, unlessPlaying: v.optional(v.boolean()) }),
  'new-recovery-code': v.object({ password: text }),
  'delete-account': v.object({ password: text }),
  me: v.object({ soloPoints: v.pipe(v.number(), v.safeInteger(), v.minValue(0)) }),
  sync: SyncRequest,
  buy: v.object({ terrain: text }),
  leaders: nothing,
  'public-leaders': nothing,
  queues: nothing,
  invitation: v.object({ code: text }),
  quick: v.object({
    ...v.pick(RoomOptionsSchema, ['kind', 'level']).entries,
    anyLevel: v.optional(v.boolean()),
    isAside: v.optional(v.boolean()),
  }),
  invite: RoomOptionsSchema,
  join: v.object({ code: text }),
  rejoin: v.object({ matchId: v.nullable(v.pipe(text, v.uuid())) }),
  missed: v.object({ seen: v.pipe(v.array(v.pipe(text, v.uuid())), v.maxLength(10)) }),
};

export type Route = keyof typeof REQUESTS;
export type RequestTo<Name extends Route> = v.InferOutput<(typeof REQUESTS)[Name]>;

export interface Account {
  nickname: string;
  coins: number;
  /** From games that the server hosted. */
  points: number;
  /** As the player's browser reported them. */
  soloPoints: number;
  games: number;
  wins: number;
  terrains: string[];
  /** It has no password, and lives in one browser's cookie. */
  isGuest?: true;
}

export interface Leader {
  place: number;
  nickname: string;
  points: number;
  /** Solo and online together: the title. */
  rankPoints: number;
  wins: number;
  isYou: boolean;
}

/** A Colyseus seat reservation. It opens one socket, within a few seconds. */
export interface Ticket {
  name: string;
  sessionId: string;
  roomId: string;
  processId: string;
}

/** A game whose end the player has not been shown. */
export interface MissedGame extends Pick<RoomOptions, 'kind' | 'level'> {
  matchId: string;
  outcome: MatchOutcome;
}

export interface QueueLength {
  kind: RoomOptions['kind'];
  level: RoomOptions['level'] | 'any';
  count: number;
}

/** What a code leads to. */
export interface Invitation extends Pick<RoomOptions, 'kind' | 'level'> {
  host: string;
}

type Empty = Record<string, never>;

export interface Replies {
  guest: Empty;
  'sign-up': { recoveryCode: string };
  'sign-in': Empty;
  recover: { recoveryCode: string };
  'sign-out': Empty;
  'change-password': Empty;
  'new-recovery-code': { recoveryCode: string };
  'delete-account': Empty;
  me: { account: Account | null };
  sync: SyncReply;
  buy: { account: Account };
  leaders: { leaders: Leader[] };
  'public-leaders': { leaders: Leader[] };
  /** Those in which anyone waits. */
  queues: { queues: QueueLength[] };
  invitation: Invitation;
  quick: { ticket: Ticket };
  invite: { ticket: Ticket };
  join: { ticket: Ticket };
  /** With no seat left, how the named game ended. */
  rejoin: { ticket: Ticket | null; outcome: MatchOutcome | null };
  /** Asked with games that have been `seen`, it only notes them. */
  missed: { games: MissedGame[] };
}

/** Each refusal, with its HTTP status. */
export const PROBLEM_STATUS = {
  'bad-request': 400,
  'bad-nickname': 400,
  'bad-password': 400,
  'signed-out': 401,
  'wrong-password': 401,
  'wrong-code': 401,
  'too-poor': 402,
  'foreign-origin': 403,
  'guest-account': 403,
  'no-room': 404,
  'no-route': 404,
  'nickname-taken': 409,
  'room-full': 409,
  playing: 409,
  outdated: 409,
  'too-large': 413,
  'too-often': 429,
  failed: 500,
  busy: 503,
} as const;

export type ApiProblem = keyof typeof PROBLEM_STATUS;
