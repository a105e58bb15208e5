import { createHash, randomUUID } from 'node:crypto';
import { betterAuth } from 'better-auth';
import { isAPIError } from 'better-auth/api';
import { hashPassword } from 'better-auth/crypto';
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

const digest = (text: string) => createHash('sha256').update(text).digest('hex');
/** better-auth knows a user by a unique e-mail address. This one is made from the nickname, and reaches nobody. */
const emailOf = (nickname: string) => `${digest(nicknameKey(nickname)).slice(0, 40)}@players.invalid`;

/** A code has 99 random bits, so a quick hash protects it. */
function newRecoveryCode() {
  const code = Array.from({ length: CODE_GROUPS }, () => randomCode(GROUP_LENGTH)).join('-');
  return { code, recoveryHash: digest(normalizeCode(code)) };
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

  constructor(database: Database, secret: string, publicUrl: URL) {
    this.api = createAuth(database, secret, publicUrl, this.readyHashes).api;
    this.db = database.db;
  }

  async userIdOf(cookies: Cookies): Promise<string | null> {
    const session = await call(cookies, (common) => this.api.getSession(common));
    return session?.user.id ?? null;
  }

  /** Extends a session that is over a day old. It is a write, so no other request does it in passing. */
  async renewSession(cookies: Cookies): Promise<void> {
    await call(cookies, (common) => this.api.getSession({ ...common, query: {} }));
  }

  /** Returns the recovery code. The account, the code and the session are stored together or not at all. */
  async signUp(cookies: Cookies, nickname: string, password: string): Promise<string> {
    const name = normalizeNickname(nickname);
    if (!isNickname(name)) throw new Refused('bad-nickname');
    if (!isPassword(password)) throw new Refused('bad-password');
    const { code, recoveryHash } = newRecoveryCode();
    const body = { name, email: emailOf(name), password: randomUUID(), recoveryHash };
    this.readyHashes.set(body.password, await hashPassword(password));
    try {
      await call(cookies, (common) => this.api.signUpEmail({ ...common, body }));
      return code;
    } catch (error) {
      if (error instanceof Unavailable) throw error;
      const holders = await this.db.selectFrom('user').select('id').where('email', '=', body.email).execute();
      throw holders.length > 0 ? new Refused('nickname-taken') : error;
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
