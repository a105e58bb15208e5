import { createHash } from 'node:crypto';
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
import { Refused } from '../refused';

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

/** A code has 99 bits of chance, so a quick hash protects it. */
function newRecoveryCode() {
  const code = Array.from({ length: CODE_GROUPS }, () => randomCode(GROUP_LENGTH)).join('-');
  return { code, recoveryHash: digest(normalizeCode(code)) };
}

function createAuth({ db, dialect }: Database, secret: string, publicUrl: URL) {
  return betterAuth({
    secret,
    baseURL: publicUrl.origin,
    database: { db, type: dialect, transaction: true },
    emailAndPassword: { enabled: true, minPasswordLength: PASSWORD.min, maxPasswordLength: PASSWORD.max },
    session: { expiresIn: SESSION_SECONDS },
    user: { deleteUser: { enabled: true } },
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

  constructor(database: Database, secret: string, publicUrl: URL) {
    this.api = createAuth(database, secret, publicUrl).api;
    this.db = database.db;
  }

  async userIdOf(cookies: Cookies): Promise<string | null> {
    const session = await call(cookies, (common) => this.api.getSession(common));
    return session?.user.id ?? null;
  }

  /** Returns the recovery code. */
  async signUp(cookies: Cookies, nickname: string, password: string): Promise<string> {
    const name = normalizeNickname(nickname);
    if (!isNickname(name)) throw new Refused('bad-nickname');
    if (!isPassword(password)) throw new Refused('bad-password');
    const body = { name, email: emailOf(name), password };
    const { user } = await call(cookies, (common) => this.api.signUpEmail({ ...common, body })).catch(
      async (error: unknown) => {
        const holder = await this.db
          .selectFrom('user')
          .select('id')
          .where('email', '=', body.email)
          .execute();
        throw holder.length > 0 ? new Refused('nickname-taken') : error;
      },
    );
    return this.issueRecoveryCode(user.id);
  }

  async signIn(cookies: Cookies, nickname: string, password: string): Promise<void> {
    const body = { email: emailOf(nickname), password };
    await call(cookies, (common) => this.api.signInEmail({ ...common, body }));
  }

  async signOut(cookies: Cookies): Promise<void> {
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

  /** The code before it stops working. */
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
    await this.signIn(cookies, nickname, password);
    return { userId, code };
  }

  /** Its results and purchases go with it. */
  async delete(cookies: Cookies, password: string): Promise<void> {
    // Given no password, better-auth would take a recent sign-in in its place.
    if (password === '') throw new Refused('wrong-password');
    await call(cookies, (common) => this.api.deleteUser({ ...common, body: { password } }));
  }
}

/** Calls better-auth for a request, passing cookies both ways. */
async function call<Reply>(
  cookies: Cookies,
  run: (common: { headers: Headers; returnHeaders: true }) => Promise<{ headers: Headers; response: Reply }>,
): Promise<Reply> {
  try {
    const { headers, response } = await run({ headers: cookies.received, returnHeaders: true });
    cookies.toSet.push(...headers.getSetCookie());
    return response;
  } catch (error) {
    const isAboutPassword = isAPIError(error) && /PASSWORD/.test(error.body?.code ?? '');
    throw isAboutPassword ? new Refused('wrong-password') : error;
  }
}
