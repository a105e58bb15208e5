import { useEffect, useState } from 'preact/hooks';
import type { Leader } from '../../../protocol/routes';
import { formatNumber } from '../../../ui/numbers';
import { words } from '../../../ui/words';
import { Name } from './name';

/** Resolves with null if the server could not say. */
export type LeaderLoader = () => Promise<Leader[] | null>;

export function Leaders({ load }: { load: LeaderLoader }) {
  const text = words.value.lobby;
  const [leaders, setLeaders] = useState<Leader[] | null>();
  useEffect(() => void load().then(setLeaders), [load]);
  if (leaders === null) return null;
  if (!leaders?.length) return <p class="empty">{leaders ? text.noLeaders : text.loading}</p>;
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
