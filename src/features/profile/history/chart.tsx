import { quantile, runsOf, ticksOf } from '../../../progress/series';
import { words } from '../../../ui/words';
import { formatDay } from '../dates';

/** What a chart measures. */
export interface Scale {
  /** With its unit. */
  title: string;
  /** The gaps that the axis may have between its lines. */
  steps: number[];
  format: (value: number) => string;
  formatTick: (value: number) => string;
  isLowerBetter?: boolean;
}

/** More wins than this are drawn in runs: a phone has no room for more dots. */
export const MOST_DOTS = 40;

/** A figure of each win, oldest first. Many wins become a line of medians in a band of their middle half. */
export function Chart({
  scale,
  games,
  values,
}: {
  scale: Scale;
  games: { date: number }[];
  values: number[];
}) {
  const text = words.value.history;
  const [first, last] = [games[0], games.at(-1)];
  if (!first || !last) return null;
  const runs = runsOf(values, MOST_DOTS);
  const isGrouped = runs.length < values.length;
  const [low = [], middle = [], high = []] = [0.25, 0.5, 0.75].map((share) =>
    runs.map((run) => quantile(run, share)),
  );
  const best = values.reduce((a, b) => (scale.isLowerBetter ? Math.min(a, b) : Math.max(a, b)));
  const ticks = ticksOf(Math.min(best, ...low), Math.max(best, ...high), scale.steps);
  const [bottom = 0, top = 1] = [ticks[0], ticks.at(-1)];
  const x = (index: number, count: number) => (count > 1 ? (100 * index) / (count - 1) : 50);
  const y = (value: number) => (100 * (top - value)) / (top - bottom);
  const line = (series: number[]) => series.map((value, index) => `${x(index, series.length)},${y(value)}`);
  const dot = (value: number, index: number) => `M${x(index, values.length)},${y(value)}h0`;
  const summary = text.summary(
    ...([best, quantile(values, 0.5), values.at(-1) ?? 0].map(scale.format) as [string, string, string]),
  );

  return (
    <figure class="chart">
      <figcaption>
        <h3>{scale.title}</h3>
        <small>{summary}</small>
      </figcaption>
      <div aria-hidden="true">
        <p class="ticks">
          {ticks.map((tick) => (
            <span key={tick}>{scale.formatTick(tick)}</span>
          ))}
        </p>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="lines" d={ticks.map((tick) => `M0,${y(tick)}H100`).join('')} />
          {isGrouped && <polygon points={[...line(low), ...line(high).reverse()].join(' ')} />}
          <polyline points={line(middle).join(' ')} />
          {!isGrouped && <path class="dots" d={values.map(dot).join('')} />}
          <path class="dots best" d={dot(best, values.indexOf(best))} />
        </svg>
        <p class="days">
          <span>{formatDay(first.date)}</span>
          <span>{text.winCount(values.length)}</span>
          <span>{formatDay(last.date)}</span>
        </p>
      </div>
    </figure>
  );
}
