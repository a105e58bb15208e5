import { foldName, invitationIn } from '../../protocol/names';
import type { Ledger } from '../data/ledger';
import { Refused } from '../refused';
import * as lobby from '../rooms/lobby';
import type { Player } from '../rooms/seat';
import type { Accounts } from './accounts';
import type { Caller, Handlers } from './http';
import type { Limits } from './limits';

export function routesOf(accounts: Accounts, ledger: Ledger, limits: Limits): Handlers {
  async function signedIn(caller: Caller): Promise<string> {
    const userId = await accounts.userIdOf(caller);
    if (!userId) throw new Refused('signed-out');
    return userId;
  }

  /** The signed-in user, about to give a password. */
  async function confirming(caller: Caller): Promise<string> {
    const userId = await signedIn(caller);
    await limits.spend('passwords', `id:${userId}`);
    return userId;
  }

  async function seeking(caller: Caller): Promise<Player> {
    const id = await signedIn(caller);
    await limits.spend('rooms', id);
    const { nickname, points, soloPoints } = await ledger.accountOf(id);
    return { id, nickname, rankPoints: points + soloPoints };
  }

  return {
    async 'sign-up'({ nickname, password }, caller) {
      await limits.spend('signUps', caller.address);
      return { recoveryCode: await accounts.signUp(caller, nickname, password) };
    },
    async 'sign-in'({ nickname, password }, caller) {
      await limits.spend('passwordsFromAddress', caller.address);
      await limits.spend('passwords', `name:${foldName(nickname)}`);
      await accounts.signIn(caller, nickname, password);
      return {};
    },
    async recover({ nickname, code, password }, caller) {
      await limits.spend('passwordsFromAddress', caller.address);
      await limits.spend('recoveries', foldName(nickname));
      const recovered = await accounts.recover(caller, nickname, code, password);
      await lobby.evict(recovered.userId);
      return { recoveryCode: recovered.code };
    },
    async 'sign-out'(_, caller) {
      await accounts.signOut(caller);
      return {};
    },
    async 'change-password'({ password, newPassword }, caller) {
      const userId = await confirming(caller);
      await accounts.changePassword(caller, password, newPassword);
      await lobby.evict(userId);
      return {};
    },
    async 'new-recovery-code'({ password }, caller) {
      const userId = await confirming(caller);
      await accounts.checkPassword(caller, password);
      return { recoveryCode: await accounts.issueRecoveryCode(userId) };
    },
    async 'delete-account'({ password }, caller) {
      const userId = await confirming(caller);
      await accounts.delete(caller, password);
      await lobby.evict(userId);
      return {};
    },

    async me({ soloPoints }, caller) {
      const userId = await accounts.userIdOf(caller);
      if (!userId) return { account: null };
      await ledger.reportSolo(userId, soloPoints);
      return { account: await ledger.accountOf(userId) };
    },
    async buy({ terrain }, caller) {
      const userId = await signedIn(caller);
      await ledger.buy(userId, terrain);
      return { account: await ledger.accountOf(userId) };
    },
    leaders: async (_, caller) => ({ leaders: await ledger.leaders(await signedIn(caller)) }),

    quick: async (terms, caller) => ({
      ticket: await lobby.quickMatch(await seeking(caller), { ...terms, turns: false }),
    }),
    invite: async (terms, caller) => ({
      ticket: await lobby.invite(await seeking(caller), {
        ...terms,
        turns: terms.turns && terms.kind === 'coop',
      }),
    }),
    async join({ code }, caller) {
      const player = await seeking(caller);
      await limits.spend('codes', player.id);
      await limits.spend('codes', caller.address);
      return { ticket: await lobby.join(player, invitationIn(code)) };
    },
    async rejoin({ matchId }, caller) {
      const userId = await signedIn(caller);
      await limits.spend('rooms', userId);
      const ticket = await lobby.rejoin(userId);
      return { ticket, outcome: !ticket && matchId ? await ledger.outcomeOf(userId, matchId) : null };
    },
  };
}
