import { signal } from '@preact/signals';
import { type ApiError, type ApiResult, post } from '../../protocol/api';
import type { Account, RequestTo, Route } from '../../protocol/routes';
import { advance, profile } from '../../shell/player';

/** The game's own address, which is also its server's. */
export const home = new URL('.', location.href);

/** Null while signed out. */
export const account = signal<Account | null>(null);

/** The profile keeps a copy, for the rank and the bought terrains. */
export function setAccount(next: Account | null): void {
  account.value = next;
  const online = next
    ? { nickname: next.nickname, points: next.points, coins: next.coins, terrains: next.terrains }
    : undefined;
  advance((old) => (JSON.stringify(old.online) === JSON.stringify(online) ? old : { ...old, online }));
}

export async function ask<Name extends Route>(route: Name, body: RequestTo<Name>): Promise<ApiResult<Name>> {
  const answer = await post(home, route, body);
  if (!answer.ok && answer.problem.code === 'signed-out') setAccount(null);
  return answer;
}

export async function refreshAccount(): Promise<ApiError | null> {
  const answer = await ask('me', { soloPoints: profile.peek().rankPoints });
  if (!answer.ok) return answer.problem;
  setAccount(answer.value.account);
  return null;
}
