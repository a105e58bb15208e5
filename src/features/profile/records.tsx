import type { Best, CategoryRecords } from '../../progress/profile';
import { Button } from '../../ui/buttons';
import { formatTime } from '../../ui/numbers';
import { words } from '../../ui/words';
import { categoryOrder, levelName, modeName } from './history/categories';

/** Returns a way to watch a game, or null if its replay is no longer kept. */
export type ReplayFinder = (gameId: string) => (() => void) | null;

export function RecordList({ records, replayOf }: { records: CategoryRecords[]; replayOf: ReplayFinder }) {
  const text = words.value.progress;
  if (records.length === 0) return <p class="empty">{text.noRecords}</p>;

  function show(best: Best | null, format: (value: number) => string) {
    if (!best) return null;
    const watch = replayOf(best.gameId);
    if (!watch) return <b>{format(best.value)}</b>;
    return (
      <Button icon="film" onClick={watch}>
        <span class="visually-hidden">{text.watch}</span> {format(best.value)}
      </Button>
    );
  }

  return (
    <ul class="records">
      {records
        .toSorted((a, b) => categoryOrder(a) - categoryOrder(b))
        .map((category) => (
          <li key={`${category.size} ${categoryOrder(category)}`}>
            <p class="space-between">
              <b>{levelName(category)}</b>
              <small>{modeName(category)}</small>
            </p>
            <div class="actions">
              {show(category.time, formatTime)}
              {show(category.score, words.value.hud.points)}
            </div>
          </li>
        ))}
    </ul>
  );
}
