import { invitationIn, nicknameKey } from '../../protocol/names';
import type { MatchStore } from '../data/match-store';
import type { PlayerStore } from '../data/player-store';
import { logFailure } from '../log';
import { Refused } from '../refused';
import type { Lobby } from '../rooms/lobby';
import type { SeatedPlayer } from '../rooms/seat';
import type { Accounts } from './accounts';
import type { Caller, Handlers } from './http';
import type { RateLimits } from './rate-limits';

interface HandlerServices {
  accounts: Accounts;
  players: PlayerStore;
  matches: MatchStore;
  lobby: Lobby;
  limits: RateLimits;
}

export function createHandlers({ accounts, players, matches, lobby, limits }: HandlerServices): Handlers {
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

  async function playerOf(caller: Caller): Promise<SeatedPlayer> {
    const id = await signedIn(caller);
    await limits.count('rooms', id);
    const { nickname, points, soloPoints } = await players.accountOf(id);
    return { id, nickname, rankPoints: points + soloPoints };
  }

  /** It follows a change that is stored, whose answer must reach the player whatever happens here. */
  const evict = (userId: string) => lobby.evict(userId).catch(logFailure);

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
      await evict(recovered.userId);
      return { recoveryCode: recovered.code };
    },
    async 'sign-out'(_, caller) {
      await accounts.signOut(caller);
      return {};
    },
    async 'change-password'({ password, newPassword }, caller) {
      const userId = await checkingPassword(caller);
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
      const userId = await accounts.userIdOf(caller);
      if (!userId) return { account: null };
      const account = await players.reportSolo(userId, soloPoints);
      await accounts.renewSession(caller).catch(logFailure);
      return { account };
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
      if (ticket || !matchId) return { ticket, outcome: null };
      const isHosting = (roomId: string) => lobby.isHosting(roomId, matchId);
      return { ticket, outcome: await matches.outcomeOf(userId, matchId, isHosting) };
    },
  };
}
