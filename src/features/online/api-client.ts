import { signal } from '@preact/signals';
import { type ApiError, type ApiResult, post } from '../../protocol/api';
import type { Account, RequestTo, Route } from '../../protocol/routes';
import { fetchNewRelease } from '../../shell/offline';
import type { Shell } from '../../shell/shell';
import { apiErrorText } from './error-words';

/** The nickname that the server has signed out of this browser, until the player has been told. */
const SIGNED_OUT_KEY = 'iso-mines:signed-out-as';

/** The same request may work later, and this one may even have been carried out. */
export const mayPass = ({ code }: ApiError): boolean => ['unreachable', 'busy', 'failed'].includes(code);

/** The server's routes, and the account that they are called as. */
export class ApiClient {
  /** The game's own address, which is also its server's. */
  readonly address = new URL('.', location.href);
  /** Null while signed out. */
  readonly account = signal<Account | null>(null);

  constructor(private readonly shell: Pick<Shell, 'player' | 'store' | 'messages'>) {}

  get signedOutAs(): string | null {
    return this.shell.store.texts.read(SIGNED_OUT_KEY);
  }

  forgetSignedOut(): void {
    this.shell.store.texts.write(SIGNED_OUT_KEY, null);
  }

  /** The profile keeps a copy, for the rank and the bought terrains. */
  setAccount(next: Account | null): void {
    const { player, messages } = this.shell;
    this.account.value = next;
    const online = next
      ? { nickname: next.nickname, points: next.points, coins: next.coins, terrains: next.terrains }
      : undefined;
    player.updateProfile((old) =>
      JSON.stringify(old.online) === JSON.stringify(online) ? old : { ...old, online },
    );
    if (!next) return;
    this.forgetSignedOut();
    for (const message of messages.shown.peek())
      if (message.text().includes(apiErrorText({ code: 'signed-out' }))) messages.dismiss(message);
  }

  async call<Name extends Route>(route: Name, body: RequestTo<Name>): Promise<ApiResult<Name>> {
    const answer = await post(this.address, route, body);
    if (!answer.ok && answer.problem.code === 'signed-out') this.noteSignedOut();
    if (!answer.ok && answer.problem.code === 'outdated') void fetchNewRelease();
    return answer;
  }

  /** The server keeps the highest `soloPoints`, so they are given only once they are known to be the account's. */
  async refreshAccount(soloPoints = 0): Promise<ApiError | null> {
    const answer = await this.call('me', { soloPoints });
    if (!answer.ok) return answer.problem;
    if (answer.value.account) this.setAccount(answer.value.account);
    else this.noteSignedOut();
    return null;
  }

  private noteSignedOut(): void {
    const { player, store } = this.shell;
    const nickname = player.stored.read().online?.nickname;
    if (nickname) store.texts.write(SIGNED_OUT_KEY, nickname);
    this.setAccount(null);
  }
}
