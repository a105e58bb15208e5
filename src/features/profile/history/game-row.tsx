import { efficiencyOfGame, speedOfGame } from '../../../progress/game-figures';
import type { LoggedGame } from '../../../progress/logged-game';
import { Icon } from '../../../ui/icons';
import { formatTime } from '../../../ui/numbers';
import { words } from '../../../ui/words';
import { formatDay, formatHour } from '../dates';
import { formatShare, formatSpeed } from './charts';

export const gameRowLayout = (_: number, rem: number) => ({ columns: 1, rowHeight: 3 * rem });

/** What a game's button holds. `rank` is its place among the best. */
export function GameRow({ game, rank }: { game: LoggedGame; rank?: number }) {
  const { history: text, result, share, hud } = words.value;
  const { won, date, timeMs, hints, grown } = game;
  const figure = (name: string, value: number | null, format: (value: number) => string) => (
    <span>
      <span class="visually-hidden">
        , {name} {value === null && text.notKept}
      </span>
      {value === null ? <span aria-hidden="true">—</span> : format(value)}
    </span>
  );
  const notes = [
    game.daily ? hud.daily : '',
    hints ? text.hinted : '',
    grown ? hud.field(grown + 1) : '',
  ].filter(Boolean);
  return (
    <>
      <b class={won ? 'accent' : 'lost'}>
        {rank ?? <Icon name={won ? 'flag' : 'mine'} />}
        <span class="visually-hidden"> {won ? share.won : share.lost}, </span>
      </b>
      <span class="when">
        {formatDay(date)} <small>{[...notes, formatHour(date)].join(' · ')}</small>
      </span>
      <b class={won ? undefined : 'lost'}>{figure(result.time, timeMs, formatTime)}</b>
      {figure(result.bbbvPerSecond, speedOfGame(game), formatSpeed)}
      {figure(result.efficiency, efficiencyOfGame(game), formatShare)}
    </>
  );
}
