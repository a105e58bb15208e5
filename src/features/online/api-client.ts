import { signal } from '@preact/signals';
import { type ApiError, type ApiResult, post } from '../../protocol/api';
import type { Account, RequestTo, Route } from '../../protocol/routes';
import { fetchNewRelease } from '../../shell/offline';
import type { Player } from '../../shell/player';

/** The server's routes, and the account that they are called as. */
export class ApiClient {
  /** The game's own address, which is also its server's. */
  readonly address = new URL('.', location.href);
  /** Null while signed out. */
  readonly account = signal<Account | null>(null);

  constructor(private readonly player: Player) {}

  /** The profile keeps a copy, for the rank and the bought terrains. */
  setAccount(next: Account | null): void {
    this.account.value = next;
    const online = next
      ? { nickname: next.nickname, points: next.points, coins: next.coins, terrains: next.terrains }
      : undefined;
    this.player.updateProfile((old) =>
      JSON.stringify(old.online) === JSON.stringify(online) ? old : { ...old, online },
    );
  }

  async call<Name extends Route>(route: Name, body: RequestTo<Name>): Promise<ApiResult<Name>> {
    const answer = await post(this.address, route, body);
    if (!answer.ok && answer.problem.code === 'signed-out') this.setAccount(null);
    if (!answer.ok && answer.problem.code === 'outdated') void fetchNewRelease();
    return answer;
  }

  async refreshAccount(): Promise<ApiError | null> {
    const answer = await this.call('me', { soloPoints: this.player.profile.peek().rankPoints });
    if (!answer.ok) return answer.problem;
    this.setAccount(answer.value.account);
    return null;
  }
}
