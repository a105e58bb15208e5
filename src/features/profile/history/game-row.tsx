import { efficiencyOfGame, speedOfGame } from '../../../progress/game-figures';
import type { LoggedGame } from '../../../progress/logged-game';
import { Icon } from '../../../ui/icons';
import { formatTime } from '../../../ui/numbers';
import { words } from '../../../ui/words';
import { formatDay, formatHour } from '../dates';
import { formatShare, formatSpeed } from './charts';

export const gameRowLayout = (_: number, rem: number) => ({ columns: 1, rowHeight: 3 * rem });

/** What a game's button holds. `rank` is its place among the best. Labels name its figures: hidden text is slow to scroll. */
export function GameRow({ game, rank }: { game: LoggedGame; rank?: number }) {
  const { history: text, result, share, hud } = words.value;
  const { won, date, timeMs, hints, grown, daily } = game;
  const figure = (name: string, value: number | null, format: (value: number) => string) => {
    const shown = value === null ? null : format(value);
    return (
      <span role="img" aria-label={`${name} ${shown ?? text.notKept},`}>
        {shown ?? '—'}
      </span>
    );
  };
  const notes = [hints && text.hinted, daily && hud.daily, grown && hud.field(grown + 1), formatHour(date)];
  return (
    <>
      <b class={won ? 'accent' : 'lost'} role="img" aria-label={`${rank ?? (won ? share.won : share.lost)},`}>
        {rank ?? <Icon name={won ? 'flag' : 'mine'} />}
      </b>
      <span class="when">
        {formatDay(date)} <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      <b class={won ? undefined : 'lost'}>{figure(result.time, timeMs, formatTime)}</b>
      {figure(result.bbbvPerSecond, speedOfGame(game), formatSpeed)}
      {figure(result.efficiency, efficiencyOfGame(game), formatShare)}
    </>
  );
}
