import { useMemo } from 'preact/hooks';
import { type Order, sortGames } from '../../../progress/game-figures';
import { Icon } from '../../../ui/icons';
import { words } from '../../../ui/words';
import { Windowed } from '../windowed';
import type { GamesProps } from './figures';
import { GameRow, gameRowLayout } from './game-row';

interface GameListProps extends GamesProps {
  order: Order;
  onOrder: (order: Order) => void;
}

const COLUMNS = ['date', 'time', 'speed', 'efficiency'] as const;

export function GameList({ games, record, order, place, onOrder, onOpen }: GameListProps) {
  const text = words.value.history;
  const sorted = useMemo(() => sortGames(games, order, record), [games, order, record]);
  return (
    <>
      <div class="sorting" role="group" aria-label={text.sortBy}>
        {COLUMNS.map((by) => {
          const isChosen = by === order.by;
          // The first press puts the newest or the best on top.
          const descending = isChosen ? !order.descending : by !== 'time';
          return (
            <button
              key={by}
              type="button"
              class={order.descending ? 'descending' : undefined}
              aria-pressed={isChosen}
              onClick={() => onOrder({ by, descending })}
            >
              {isChosen && <Icon name="left" />}
              {text.columns[by]}
              {isChosen && (
                <span class="visually-hidden">, {order.descending ? text.descending : text.ascending}</span>
              )}
            </button>
          );
        })}
      </div>
      <Windowed
        items={sorted}
        label={text.tabs.games}
        kind="games"
        place={place}
        layout={gameRowLayout}
        onOpen={onOpen}
      >
        {(game) => <GameRow game={game} />}
      </Windowed>
      {games.some(({ clearedBbbv }) => clearedBbbv === undefined) && <p class="note">{text.dashes}</p>}
    </>
  );
}
