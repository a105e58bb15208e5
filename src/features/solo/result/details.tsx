import { type Summary, speedOf } from '../../../core/summary';
import { type ScoreLine, scoreOf } from '../../../modes/score';
import { formatNumber } from '../../../ui/numbers';
import { Stats } from '../../../ui/stats';
import { words } from '../../../ui/words';

export function SpeedFigures({ summary }: { summary: Summary }) {
  const text = words.value.result;
  const { bbbvPerSecond, efficiency } = speedOf(summary);
  return (
    <Stats
      kind="small"
      items={[
        ['3BV', summary.won ? summary.bbbv : `${summary.clearedBbbv}/${summary.bbbv}`],
        [text.bbbvPerSecond, formatNumber(bbbvPerSecond, 2)],
        [text.clicks, summary.tally.clicks],
        [text.efficiency, `${Math.round(efficiency * 100)}%`],
      ]}
    />
  );
}

/** How the score adds up. `earlier` is what a Builder run brought to this field. */
export function ScoreTable({ lines, earlier }: { lines: ScoreLine[]; earlier: number }) {
  const text = words.value.result;
  const signed = (points: number) => formatNumber(points).replace('-', '−');
  const row = (name: string, sum: string, points: number) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      <td>{sum}</td>
      <td>{signed(points)}</td>
    </tr>
  );
  return (
    <table class="table score">
      <tbody>
        {lines.map(({ item, count, each }) =>
          row(text.lines[item], `${count} × ${signed(each)}`, count * each),
        )}
        {earlier > 0 && row(text.earlierFields, '', earlier)}
      </tbody>
      <tfoot>{row(text.total, '', scoreOf(lines) + earlier)}</tfoot>
    </table>
  );
}
