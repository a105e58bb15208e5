import { efficiencyOfGame, speedOfGame } from '../../../progress/game-figures';
import type { LoggedGame } from '../../../progress/logged-game';
import { formatClock, formatNumber, formatTime } from '../../../ui/numbers';
import { words } from '../../../ui/words';
import { Chart, MOST_DOTS, type Scale } from './chart';

export const formatSpeed = (value: number): string => formatNumber(value, 2);
export const formatShare = (share: number): string => `${Math.round(100 * share)}%`;

/** Time, 3BV/s and efficiency over some wins, oldest first. */
export function Charts({ wins }: { wins: readonly LoggedGame[] }) {
  const text = words.value.history;
  const chart = (valueOf: (game: LoggedGame) => number | null, scale: Scale) => {
    const games = wins.filter((game) => valueOf(game) !== null);
    return <Chart scale={scale} games={games} values={games.map(valueOf) as number[]} />;
  };
  const lacking = wins.filter(({ clearedBbbv }) => clearedBbbv === undefined).length;
  return (
    <>
      {chart(({ timeMs }) => timeMs, {
        title: text.timeChart,
        steps: [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900].map((seconds) => 1000 * seconds),
        format: formatTime,
        formatTick: (ms) => formatClock(ms / 1000),
        isLowerBetter: true,
      })}
      {chart(speedOfGame, {
        title: text.speedChart,
        steps: [0.1, 0.2, 0.5, 1, 2, 5],
        format: formatSpeed,
        formatTick: (value) => formatNumber(value, 1),
      })}
      {chart(efficiencyOfGame, {
        title: text.efficiencyChart,
        steps: [0.05, 0.1, 0.2, 0.25, 0.5],
        format: formatShare,
        formatTick: formatShare,
      })}
      <p class="note">
        {wins.length > MOST_DOTS ? text.grouped : text.dots} {lacking > 0 && text.lacking(lacking)}
      </p>
    </>
  );
}
