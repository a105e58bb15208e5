import { invitationIn, nicknameKey } from '../../protocol/names';
import type { MatchStore } from '../data/match-store';
import type { PlayerStore } from '../data/player-store';
import { Refused } from '../refused';
import * as lobby from '../rooms/lobby';
import type { Player } from '../rooms/seat';
import type { Accounts } from './accounts';
import type { Caller, Handlers } from './http';
import type { RateLimits } from './rate-limits';

export function createHandlers(
  accounts: Accounts,
  players: PlayerStore,
  matches: MatchStore,
  limits: RateLimits,
): Handlers {
  async function signedIn(caller: Caller): Promise<string> {
    const userId = await accounts.userIdOf(caller);
    if (!userId) throw new Refused('signed-out');
    return userId;
  }

  /** The signed-in user, about to give a password. */
  async function checkingPassword(caller: Caller): Promise<string> {
    const userId = await signedIn(caller);
    await limits.count('passwords', `id:${userId}`);
    return userId;
  }

  async function playerOf(caller: Caller): Promise<Player> {
    const id = await signedIn(caller);
    await limits.count('rooms', id);
    const { nickname, points, soloPoints } = await players.accountOf(id);
    return { id, nickname, rankPoints: points + soloPoints };
  }

  return {
    async 'sign-up'({ nickname, password }, caller) {
      await limits.count('signUps', caller.address);
      return { recoveryCode: await accounts.signUp(caller, nickname, password) };
    },
    async 'sign-in'({ nickname, password }, caller) {
      await limits.count('passwordsFromAddress', caller.address);
      await limits.count('passwords', `name:${nicknameKey(nickname)}`);
      await accounts.signIn(caller, nickname, password);
      return {};
    },
    async recover({ nickname, code, password }, caller) {
      await limits.count('passwordsFromAddress', caller.address);
      await limits.count('recoveries', nicknameKey(nickname));
      const recovered = await accounts.recover(caller, nickname, code, password);
      await lobby.evict(recovered.userId);
      return { recoveryCode: recovered.code };
    },
    async 'sign-out'(_, caller) {
      await accounts.signOut(caller);
      return {};
    },
    async 'change-password'({ password, newPassword }, caller) {
      const userId = await checkingPassword(caller);
      await accounts.changePassword(caller, password, newPassword);
      await lobby.evict(userId);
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
      await lobby.evict(userId);
      return {};
    },

    async me({ soloPoints }, caller) {
      const userId = await accounts.userIdOf(caller);
      if (!userId) return { account: null };
      await players.reportSolo(userId, soloPoints);
      return { account: await players.accountOf(userId) };
    },
    async buy({ terrain }, caller) {
      const userId = await signedIn(caller);
      await players.buy(userId, terrain);
      return { account: await players.accountOf(userId) };
    },
    leaders: async (_, caller) => ({ leaders: await players.leaders(await signedIn(caller)) }),

    quick: async (options, caller) => ({
      ticket: await lobby.quickMatch(await playerOf(caller), { ...options, turns: false }),
    }),
    invite: async (options, caller) => ({
      ticket: await lobby.invite(await playerOf(caller), {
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
      return { ticket, outcome: !ticket && matchId ? await matches.outcomeOf(userId, matchId) : null };
    },
  };
}
