import { isEqual } from '../../../formats/json';
import type { StoredReplay } from '../../../formats/replay-list';
import type { SavedGame, Snapshot } from '../../../formats/saved-game';
import type { Progress } from '../../../progress/log/schema';
import type { Profile } from '../../../progress/profile';
import { playerLevel } from '../../../progress/xp';
import type { GameLog } from '../../../shell/storage/log/game-log';
import type { Store } from '../../../shell/storage/store';
import type { Incoming } from './incoming';
import type { ImportPlan } from './plan';
import { isInProgress } from './solo-merges';

/** Of one kind of thing: how many there are, and how many an import adds or betters. */
export interface Gain {
  name: string;
  now: number;
  added: number;
}

const SHOWN_APART = ['profile', 'settings', 'replays', 'game', 'parked'];

function gainOf(name: string, now: unknown[], then: unknown[]): Gain {
  const had = new Set(now.map((item) => JSON.stringify(item)));
  return { name, now: now.length, added: then.filter((item) => !had.has(JSON.stringify(item))).length };
}

export function gainsOf(store: Store, log: GameLog, { change }: Incoming, plan: ImportPlan): Gain[] {
  const sides = <Value>(name: string) =>
    [store.opened.get(name)?.read(), plan.values.get(name)] as [Value, Value];
  const listed = <Value>(name: string, [now, then]: [Value, Value], itemsOf: (value: Value) => unknown[]) =>
    gainOf(name, itemsOf(now), itemsOf(then));
  const profiles = sides<Profile>('profile');
  function counted(name: string, countOf: (profile: Profile) => number): Gain {
    return { name, now: countOf(profiles[0]), added: countOf(profiles[1]) - countOf(profiles[0]) };
  }
  const dailiesOf = ({ baseline, games }: Progress) => [
    ...new Set([...baseline.dailiesTried, ...games.flatMap(({ daily }) => daily ?? [])]),
  ];
  const replayIds = [...log.recordIds.peek()];
  const newReplayIds = [...change.records.keys(), ...sides<StoredReplay[]>('replays')[1].map(({ id }) => id)];
  const [saved, parked] = [sides<SavedGame | null>('game'), sides<Snapshot[] | undefined>('parked')];
  const unfinished = (side: 0 | 1) =>
    [saved[side]?.current ?? [], parked[side] ?? []]
      .flat()
      .filter(isInProgress)
      .map(({ match, record }) => [match.id, record.log.length]);

  const others = [...store.opened].filter(([name]) => !SHOWN_APART.includes(name));
  return [
    counted('level', ({ xp }) => playerLevel(xp)),
    counted('games', ({ games }) => games),
    counted('wins', ({ wins }) => wins),
    listed('records', profiles, ({ records }) =>
      records.flatMap(({ time, score }) =>
        [time, score].flatMap((best) => (best ? `${best.gameId} ${best.value}` : [])),
      ),
    ),
    listed('achievements', profiles, ({ achievements }) => achievements),
    gainOf('replays', replayIds, [...new Set(newReplayIds)]),
    listed('dailies', [log.progress(), plan.progress], dailiesOf),
    gainOf('game', unfinished(0), unfinished(1)),
    ...others.map(([name, { format, empty }]) =>
      listed(name, sides(name), (value) => format.items?.(value) ?? (isEqual(value, empty) ? [] : [value])),
    ),
  ];
}
