import type { Best, CategoryRecords } from '../../progress/profile';
import { Button } from '../../ui/buttons';
import { formatTime } from '../../ui/numbers';
import { words } from '../../ui/words';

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
        .map(({ level, size, mode, noGuess, time, score }) => (
          <li key={`${size} ${mode} ${noGuess}`}>
            <p class="space-between">
              <b>{level === 'custom' ? size.replaceAll('x', '×') : words.value.levels[level]}</b>
              <small>
                {words.value.modes[mode][0]} · {noGuess ? text.noGuess : text.random}
              </small>
            </p>
            <div class="actions">
              {show(time, formatTime)}
              {show(score, words.value.hud.points)}
            </div>
          </li>
        ))}
    </ul>
  );
}
