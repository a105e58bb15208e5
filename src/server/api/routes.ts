import * as v from 'valibot';
import { BaselineSchema } from '../../progress/log/schema';
import { invitationIn, nicknameKey } from '../../protocol/names';
import { COPY_LIMITS } from '../../protocol/sync';
import type { GuestStore } from '../data/guest-store';
import type { MatchStore } from '../data/match-store';
import type { PlayerStore } from '../data/player-store';
import type { ProgressStore } from '../data/progress-store';
import { logFailure } from '../log';
import { Refused } from '../refused';
import type { Lobby } from '../rooms/lobby';
import type { SeatedPlayer } from '../rooms/seat';
import type { Accounts, User } from './accounts';
import type { Caller, Handlers } from './http';
import type { RateLimits } from './rate-limits';

interface HandlerServices {
  accounts: Accounts;
  guests: GuestStore;
  players: PlayerStore;
  progress: ProgressStore;
  matches: MatchStore;
  lobby: Lobby;
  limits: RateLimits;
}

export function createHandlers({
  accounts,
  guests,
  players,
  progress,
  matches,
  lobby,
  limits,
}: HandlerServices): Handlers {
  async function userOf(caller: Caller): Promise<User> {
    const user = await accounts.userOf(caller);
    if (!user) throw new Refused('signed-out');
    return user;
  }

  const isHosting = (roomId: string, matchId: string) => lobby.isHosting(roomId, matchId);

  const signedIn = async (caller: Caller) => (await userOf(caller)).id;

  /** The signed-in user, about to give a password. */
  async function checkingPassword(caller: Caller): Promise<string> {
    const { id, isGuest } = await userOf(caller);
    if (isGuest) throw new Refused('guest-account');
    await limits.count('passwords', `id:${id}`);
    return id;
  }

  async function playerOf(caller: Caller, isInviting = false): Promise<SeatedPlayer> {
    const { id, isGuest } = await userOf(caller);
    await limits.count('rooms', id);
    if (isGuest && isInviting) await limits.count('guestInvitations', id);
    const { nickname, points, soloPoints } = await players.accountOf(id);
    return { id, nickname, rankPoints: points + soloPoints };
  }

  /** It follows a change that is stored, whose answer must reach the player whatever happens here. */
  const evict = (userId: string) => lobby.evict(userId).catch(logFailure);

  /** For work that takes the caller's cookie away. A guest has no other way back, and is deleted. */
  async function leavingGuest<Reply>(caller: Caller, work: () => Promise<Reply>): Promise<Reply> {
    const user = await accounts.userOf(caller);
    const reply = await work();
    if (user?.isGuest) await guests.delete(user.id).then(() => evict(user.id), logFailure);
    return reply;
  }

  return {
    async guest({ nickname }, caller) {
      // A second press, or another tab, must not put a new guest in the place of whoever is signed in.
      if (await accounts.userOf(caller)) return {};
      await limits.count('guests', caller.address);
      await accounts.signInAsGuest(caller, nickname);
      return {};
    },
    async 'sign-up'({ nickname, password }, caller) {
      await limits.count('signUps', caller.address);
      const user = await accounts.userOf(caller);
      if (user?.isGuest) return { recoveryCode: await accounts.signUpGuest(user.id, nickname, password) };
      return { recoveryCode: await accounts.signUp(caller, nickname, password) };
    },
    async 'sign-in'({ nickname, password }, caller) {
      await limits.count('passwordsFromAddress', caller.address);
      await limits.count('passwords', `name:${nicknameKey(nickname)}`);
      await leavingGuest(caller, () => accounts.signIn(caller, nickname, password));
      return {};
    },
    async recover({ nickname, code, password }, caller) {
      await limits.count('passwordsFromAddress', caller.address);
      await limits.count('recoveries', nicknameKey(nickname));
      const recovered = await leavingGuest(caller, () => accounts.recover(caller, nickname, code, password));
      await evict(recovered.userId);
      return { recoveryCode: recovered.code };
    },
    async 'sign-out'(_, caller) {
      await leavingGuest(caller, () => accounts.signOut(caller));
      return {};
    },
    async 'change-password'({ password, newPassword, unlessPlaying }, caller) {
      const userId = await checkingPassword(caller);
      if (unlessPlaying && (await lobby.isPlaying(userId))) throw new Refused('playing');
      await accounts.changePassword(caller, password, newPassword);
      await evict(userId);
      return {};
    },
    async 'new-recovery-code'({ password }, caller) {
      const userId = await checkingPassword(caller);
      await accounts.checkPassword(caller, password);
      return { recoveryCode: await accounts.issueRecoveryCode(userId) };
    },
    async 'delete-account'({ password }, caller) {
      const userId = await checkingPassword(caller);
      await accounts.delete(caller, password);
      await evict(userId);
      return {};
    },

    async me({ soloPoints }, caller) {
      const user = await accounts.userOf(caller);
      if (!user) return { account: null };
      const account = await players.reportSolo(user.id, soloPoints);
      if (user.isGuest) await guests.noteVisit(user.id).catch(logFailure);
      await accounts.renewSession(caller).catch(logFailure);
      return { account };
    },
    async sync({ owner, after, games, baseline }, caller) {
      const { id, isGuest } = await userOf(caller);
      await limits.count(isGuest ? 'guestSyncs' : 'syncs', id);
      if (owner !== id) return { owner: id, changes: null };
      const read = v.safeParse(BaselineSchema, baseline);
      if (!read.success) throw new Refused('bad-request');
      const upload = { after, games, baseline: read.output };
      return {
        owner: id,
        changes: await progress.sync(id, upload, COPY_LIMITS[isGuest ? 'guest' : 'account']),
      };
    },
    async buy({ terrain }, caller) {
      const userId = await signedIn(caller);
      await players.buy(userId, terrain);
      return { account: await players.accountOf(userId) };
    },
    leaders: async (_, caller) => ({ leaders: await players.leaders(await signedIn(caller)) }),
    'public-leaders': async () => ({ leaders: await players.leaders() }),

    queues: async () => ({ queues: await lobby.queueLengths() }),
    async invitation({ code }, caller) {
      await limits.count('codes', caller.address);
      return lobby.invitation(invitationIn(code));
    },
    quick: async ({ isAside, ...options }, caller) => ({
      ticket: await lobby.quickMatch({ ...(await playerOf(caller)), isAside }, { ...options, turns: false }),
    }),
    invite: async (options, caller) => ({
      ticket: await lobby.invite(await playerOf(caller, true), {
        ...options,
        turns: options.turns && options.kind === 'coop',
      }),
    }),
    async join({ code }, caller) {
      const player = await playerOf(caller);
      await limits.count('codes', player.id);
      await limits.count('codes', caller.address);
      return { ticket: await lobby.join(player, invitationIn(code)) };
    },
    async rejoin({ matchId }, caller) {
      const userId = await signedIn(caller);
      await limits.count('rooms', userId);
      const ticket = await lobby.rejoin(userId);
      if (ticket || !matchId) return { ticket, outcome: null };
      return { ticket, outcome: await matches.outcomeOf(userId, matchId, isHosting) };
    },
    async missed({ seen }, caller) {
      const userId = await signedIn(caller);
      await matches.markSeen(userId, seen);
      return { games: seen.length > 0 ? [] : await matches.missedBy(userId, isHosting) };
    },
  };
}
