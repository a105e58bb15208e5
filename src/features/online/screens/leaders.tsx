import { useEffect, useState } from 'preact/hooks';
import type { ApiResult } from '../../../protocol/api';
import type { Leader } from '../../../protocol/routes';
import { formatNumber } from '../../../ui/numbers';
import { words } from '../../../ui/words';
import type { ApiClient } from '../api-client';
import { apiErrorText } from '../error-words';
import { Name } from './name';

export function Leaders({ api }: { api: ApiClient }) {
  const text = words.value.lobby;
  const [answer, setAnswer] = useState<ApiResult<'leaders'>>();
  const account = api.account.value;
  const route = account ? 'leaders' : 'public-leaders';
  useEffect(() => void api.call(route, {}).then(setAnswer), [api, route]);
  if (!answer?.ok) return <p class="empty">{answer ? apiErrorText(answer.problem) : text.loading}</p>;
  const { leaders } = answer.value;
  return (
    <>
      {account?.isGuest && <p class="note">{words.value.guest.notAmongLeaders}</p>}
      {leaders.length > 0 ? <LeaderTable leaders={leaders} /> : <p class="empty">{text.noLeaders}</p>}
    </>
  );
}

function LeaderTable({ leaders }: { leaders: Leader[] }) {
  const text = words.value.lobby;
  return (
    <table class="table leaders">
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{text.place}</span>
          </th>
          <th scope="col">{text.player}</th>
          <th scope="col">{words.value.account.wins}</th>
          <th scope="col">{words.value.account.points}</th>
        </tr>
      </thead>
      <tbody>
        {leaders.map((leader) => (
          <tr key={leader.nickname} class={leader.isYou ? 'you' : undefined}>
            <td>
              <span class={`place place-${leader.place}`}>{leader.place}</span>
            </td>
            <td>
              <Name {...leader} />
            </td>
            <td>{formatNumber(leader.wins)}</td>
            <td>
              <b>{formatNumber(leader.points)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
