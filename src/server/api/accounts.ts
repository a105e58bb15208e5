import { createHash, randomUUID } from 'node:crypto';
import { betterAuth } from 'better-auth';
import { isAPIError } from 'better-auth/api';
import { hashPassword } from 'better-auth/crypto';
import { anonymous } from 'better-auth/plugins/anonymous';
import {
  isNickname,
  isPassword,
  nicknameKey,
  normalizeCode,
  normalizeNickname,
  PASSWORD,
} from '../../protocol/names';
import { randomCode } from '../codes';
import type { Database } from '../data/database';
import type { GuestStore } from '../data/guest-store';
import type { Db } from '../data/tables';
import { logFailure } from '../log';
import { Refused } from '../refused';
import { Unavailable } from '../unavailable';

const SESSION_SECONDS = 90 * 24 * 3600;
const CODE_GROUPS = 4;
const GROUP_LENGTH = 5;

/** The cookies that came with a request, and the ones to set in its answer. */
export interface Cookies {
  received: Headers;
  toSet: string[];
}

export interface User {
  id: string;
  isGuest: boolean;
}

const digest = (text: string) => createHash('sha256').update(text).digest('hex');
/** better-auth knows a user by a unique e-mail address. This one is made from the nickname, and reaches nobody. */
const emailOf = (nickname: string) => `${digest(nicknameKey(nickname)).slice(0, 40)}@players.invalid`;

/** A code has 99 random bits, so a quick hash protects it. */
function newRecoveryCode() {
  const code = Array.from({ length: CODE_GROUPS }, () => randomCode(GROUP_LENGTH)).join('-');
  return { code, recoveryHash: digest(normalizeCode(code)) };
}

function checkedNickname(typed: string): string {
  const name = normalizeNickname(typed);
  if (!isNickname(name)) throw new Refused('bad-nickname');
  return name;
}

function createAuth(
  { db, dialect }: Database,
  secret: string,
  publicUrl: URL,
  readyHashes: Map<string, string>,
) {
  return betterAuth({
    secret,
    baseURL: publicUrl.origin,
    database: { db, type: dialect, transaction: true },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: PASSWORD.min,
      maxPasswordLength: PASSWORD.max,
      password: { hash: async (password) => readyHashes.get(password) ?? hashPassword(password) },
    },
    session: { expiresIn: SESSION_SECONDS },
    user: {
      deleteUser: { enabled: true },
      additionalFields: { recoveryHash: { type: 'string', required: false, returned: false } },
    },
    plugins: [
      anonymous({
        emailDomainName: 'guests.invalid',
        generateName: ({ query }) => String(query?.nickname),
        disableDeleteAnonymousUser: true,
      }),
    ],
    advanced: {
      cookiePrefix: 'iso-mines',
      useSecureCookies: publicUrl.protocol === 'https:',
      defaultCookieAttributes: { httpOnly: true, sameSite: 'strict' },
    },
    telemetry: { enabled: false },
    // It would log each mistyped password; real failures are thrown, and logged by the caller.
    logger: { disabled: true },
  });
}

/** Accounts on better-auth. None of its own routes is served: these methods are the only way in. */
export class Accounts {
  private readonly api: ReturnType<typeof createAuth>['api'];
  private readonly db: Db;
  /**
   * better-auth hashes a new account's password inside its transaction, where every other write would wait.
   * So it is hashed beforehand, and better-auth is given a token that stands for the hash.
   */
  private readonly readyHashes = new Map<string, string>();

  constructor(
    database: Database,
    private readonly guests: GuestStore,
    secret: string,
    publicUrl: URL,
  ) {
    this.api = createAuth(database, secret, publicUrl, this.readyHashes).api;
    this.db = database.db;
  }

  async userOf(cookies: Cookies): Promise<User | null> {
    const session = await call(cookies, (common) => this.api.getSession(common));
    return session && { id: session.user.id, isGuest: Boolean(session.user.isAnonymous) };
  }

  /** Extends a session that is over a day old. It is a write, so no other request does it in passing. */
  async renewSession(cookies: Cookies): Promise<void> {
    await call(cookies, (common) => this.api.getSession({ ...common, query: {} }));
  }

  /** A guest may not pass for an account, but holds no nickname against anyone. */
  async signInAsGuest(cookies: Cookies, typed: string): Promise<void> {
    const nickname = checkedNickname(typed);
    if (await this.isTaken(nickname)) throw new Refused('nickname-taken');
    await call(cookies, (common) =>
      this.api.signInAnonymous({ ...common, query: { ...common.query, nickname } }),
    );
  }

  /** Gives a guest a password and a nickname of its own. Returns the recovery code. */
  async signUpGuest(guestId: string, nickname: string, password: string): Promise<string> {
    const name = checkedNickname(nickname);
    if (!isPassword(password)) throw new Refused('bad-password');
    const { code, recoveryHash } = newRecoveryCode();
    const credentials = {
      name,
      email: emailOf(name),
      passwordHash: await hashPassword(password),
      recoveryHash,
    };
    await this.claim(name, this.guests.makeAccount(guestId, credentials));
    return code;
  }

  /** Returns the recovery code. The account, the code and the session are stored together or not at all. */
  async signUp(cookies: Cookies, nickname: string, password: string): Promise<string> {
    const name = checkedNickname(nickname);
    if (!isPassword(password)) throw new Refused('bad-password');
    const { code, recoveryHash } = newRecoveryCode();
    const body = { name, email: emailOf(name), password: randomUUID(), recoveryHash };
    this.readyHashes.set(body.password, await hashPassword(password));
    try {
      await this.claim(
        name,
        call(cookies, (common) => this.api.signUpEmail({ ...common, body })),
      );
      return code;
    } finally {
      this.readyHashes.delete(body.password);
    }
  }

  async signIn(cookies: Cookies, nickname: string, password: string): Promise<void> {
    const body = { email: emailOf(nickname), password };
    await call(cookies, (common) => this.api.signInEmail({ ...common, body }));
  }

  async signOut(cookies: Cookies): Promise<void> {
    // better-auth would report success even if the session could not be deleted.
    const current = await call(cookies, (common) => this.api.getSession(common));
    if (current) await this.db.deleteFrom('session').where('id', '=', current.session.id).execute();
    await call(cookies, (common) => this.api.signOut(common));
  }

  /** Signs out every other device. */
  async changePassword(cookies: Cookies, currentPassword: string, newPassword: string): Promise<void> {
    if (!isPassword(newPassword)) throw new Refused('bad-password');
    const body = { currentPassword, newPassword, revokeOtherSessions: true };
    await call(cookies, (common) => this.api.changePassword({ ...common, body }));
  }

  async checkPassword(cookies: Cookies, password: string): Promise<void> {
    await call(cookies, (common) => this.api.verifyPassword({ ...common, body: { password } }));
  }

  /** The previous code stops working. */
  async issueRecoveryCode(userId: string): Promise<string> {
    const { code, recoveryHash } = newRecoveryCode();
    await this.db.updateTable('user').set({ recoveryHash }).where('id', '=', userId).execute();
    return code;
  }

  /** Spends the code on a new password, signs out every device and signs in this one. */
  async recover(cookies: Cookies, nickname: string, spent: string, password: string) {
    if (!isPassword(password)) throw new Refused('bad-password');
    const hash = await hashPassword(password);
    const { code, recoveryHash } = newRecoveryCode();
    const userId = await this.db.transaction().execute(async (db) => {
      const user = await db
        .updateTable('user')
        .set({ recoveryHash })
        .where((row) => row.and({ email: emailOf(nickname), recoveryHash: digest(normalizeCode(spent)) }))
        .returning('id')
        .executeTakeFirst();
      if (!user) throw new Refused('wrong-code');
      await db.updateTable('account').set({ password: hash }).where('userId', '=', user.id).execute();
      await db.deleteFrom('session').where('userId', '=', user.id).execute();
      return user.id;
    });
    // The old code is spent, so the new one must reach the player even if this fails.
    await this.signIn(cookies, nickname, password).catch(logFailure);
    return { userId, code };
  }

  /** Deletes the account with its results and purchases. */
  async delete(cookies: Cookies, password: string): Promise<void> {
    // Given no password, better-auth would take a recent sign-in in its place.
    if (password === '') throw new Refused('wrong-password');
    await call(cookies, (common) => this.api.deleteUser({ ...common, body: { password } }));
  }

  private async isTaken(nickname: string): Promise<boolean> {
    const holders = await this.db
      .selectFrom('user')
      .select('id')
      .where('email', '=', emailOf(nickname))
      .execute();
    return holders.length > 0;
  }

  /** The unique index decides who gets a nickname; this only explains the loser's failure. */
  private async claim(nickname: string, write: Promise<unknown>): Promise<void> {
    try {
      await write;
    } catch (error) {
      if (error instanceof Unavailable) throw error;
      throw (await this.isTaken(nickname)) ? new Refused('nickname-taken') : error;
    }
  }
}

interface CallOptions {
  headers: Headers;
  returnHeaders: true;
  query: { disableRefresh: true };
}

/** Calls better-auth for a request, passing cookies both ways. */
async function call<Reply>(
  cookies: Cookies,
  run: (common: CallOptions) => Promise<{ headers: Headers; response: Reply }>,
): Promise<Reply> {
  try {
    const { headers, response } = await run({
      headers: cookies.received,
      returnHeaders: true,
      query: { disableRefresh: true },
    });
    cookies.toSet.push(...headers.getSetCookie());
    return response;
  } catch (error) {
    if (!isAPIError(error)) throw error;
    if (/PASSWORD/.test(error.body?.code ?? '')) throw new Refused('wrong-password');
    throw error.body?.cause instanceof Unavailable ? error.body.cause : error;
  }
}
