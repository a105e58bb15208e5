import { CopyBox } from '../../ui/copy-box';
import { formatNumber } from '../../ui/numbers';
import { Screen } from '../../ui/screen';
import { Stats } from '../../ui/stats';
import { words } from '../../ui/words';

export interface BenchResult {
  /** Milliseconds between drawn frames, shortest first. */
  intervals: number[];
  gpu: string;
  quality: 'best' | 'high' | 'medium' | 'low';
  terrain: string;
}

export function BenchScreen({ intervals, gpu, quality, terrain }: BenchResult) {
  const text = words.value.bench;
  const at = (percent: number) => intervals[Math.ceil((intervals.length * percent) / 100) - 1] ?? 0;
  const shown = (percent: number) => formatNumber(at(percent), 1);
  // In English whatever the game's language, as it is meant for a bug report.
  const report = [
    `ISO MINES, ${terrain}, quality ${quality}, ${intervals.length} frames`,
    ...[50, 90, 95, 99, 100].map((percent) => `p${percent} ${at(percent).toFixed(1)} ms`),
    `${innerWidth}x${innerHeight} at ${devicePixelRatio}`,
    gpu,
    navigator.userAgent,
  ];
  return (
    <Screen title={text.title}>
      <Stats
        items={[
          [text.median, shown(50)],
          ['p90', shown(90)],
          ['p95', shown(95)],
          ['p99', shown(99)],
          [text.worst, shown(100)],
          [text.frames, formatNumber(intervals.length)],
        ]}
      />
      <p class="note">{text.note}</p>
      <p>
        {text.quality}: <b>{words.value.settings.qualities[quality]}</b>
      </p>
      <p>
        {text.gpu}: <b>{gpu}</b>
      </p>
      <CopyBox label={text.report} value={report.join('; ')} />
    </Screen>
  );
}
