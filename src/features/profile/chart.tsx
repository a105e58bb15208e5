import { formatTime } from '../../ui/numbers';
import { words } from '../../ui/words';

/** A bar for each win, oldest first; the fastest stands out. */
export function TimeChart({ times }: { times: number[] }) {
  const best = Math.min(...times);
  const worst = Math.max(1, ...times);
  const caption = words.value.progress.chart(times.length, formatTime(best), formatTime(times.at(-1) ?? 0));
  return (
    <figure class="chart">
      <div aria-hidden="true">
        {times.map((time, index) => (
          <i
            key={index}
            class={time === best ? 'best' : undefined}
            title={formatTime(time)}
            style={{ height: `${(100 * time) / worst}%` }}
          />
        ))}
      </div>
      <figcaption class="note">{caption}</figcaption>
    </figure>
  );
}
