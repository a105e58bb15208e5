import { useMemo } from 'preact/hooks';
import { type Average, categoryFigures } from '../../../progress/game-figures';
import type { LoggedGame } from '../../../progress/logged-game';
import type { Best } from '../../../progress/profile';
import { formatNumber, formatTime } from '../../../ui/numbers';
import { Stats } from '../../../ui/stats';
import { words } from '../../../ui/words';
import { type ListPlace, Windowed } from '../windowed';
import { Charts, formatShare } from './charts';
import { GameRow, gameRowLayout } from './game-row';

function AverageRow({ name, average: { latest, best } }: { name: string; average: Average }) {
  const show = (ms: number | null) =>
    ms === null ? '—' : ms === Infinity ? words.value.history.failed : formatTime(ms);
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{show(latest)}</td>
      <td>{show(best)}</td>
    </tr>
  );
}

export interface GamesProps {
  /** Of one category, oldest first. */
  games: readonly LoggedGame[];
  /** Its best time, as the profile has it. */
  record: Best | null;
  place: ListPlace;
  onOpen: (game: LoggedGame) => void;
}

/** What the games add up to. */
export function Figures({ games, record, place, onOpen }: GamesProps) {
  const { history: text, progress } = words.value;
  const { wins, streak, bestStreak, timed, best, averages } = useMemo(
    () => categoryFigures(games, record),
    [games, record],
  );
  return (
    <div class="figures">
      <div class="stack">
        <Stats
          items={[
            [progress.games, formatNumber(games.length)],
            [progress.wins, formatNumber(wins)],
            [progress.winRate, formatShare(wins / games.length)],
            [progress.streak, formatNumber(streak)],
            [progress.bestStreak, formatNumber(bestStreak)],
            [text.bestTime, best[0] ? formatTime(best[0].timeMs) : '—'],
          ]}
        />
        {timed.length > 0 ? <Charts wins={timed} /> : <p class="empty">{text.noWins}</p>}
      </div>
      <div class="stack">
        <table class="table">
          <thead>
            <tr>
              <th scope="row">
                <h3>{text.average}</h3>
              </th>
              <th scope="col">{text.latest}</th>
              <th scope="col">{text.best}</th>
            </tr>
          </thead>
          <tbody>
            {averages.map(({ size, ofGames }) => (
              <AverageRow key={size} name={text.ofGames(size)} average={ofGames} />
            ))}
            {averages.map(({ size, ofWins }) => (
              <AverageRow key={-size} name={text.ofWins(size)} average={ofWins} />
            ))}
          </tbody>
        </table>
        <p class="note">{text.averageRule}</p>
        {best.length > 0 && (
          <>
            <h3>{text.bestTen}</h3>
            <Windowed
              items={best}
              label={text.bestTen}
              kind="games"
              place={place}
              layout={gameRowLayout}
              onOpen={onOpen}
            >
              {(game, index) => <GameRow game={game} rank={index + 1} />}
            </Windowed>
          </>
        )}
      </div>
    </div>
  );
}
