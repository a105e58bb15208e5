import './replay-bar.css';
import type { LongPause } from '../../progress/pace';
import { Button, IconButton } from '../../ui/buttons';
import { useInset } from '../../ui/insets';
import { formatNumber, formatTime } from '../../ui/numbers';
import { Range } from '../../ui/slider';
import { words } from '../../ui/words';

interface ReplayBarProps {
  timeMs: number;
  durationMs: number;
  /** The 3BV that is cleared at `timeMs`. */
  clearedBbbv: number;
  pauses: readonly LongPause[];
  isPlaying: boolean;
  speed: number;
  onToggle: () => void;
  onSeek: (ms: number) => void;
  onSpeed: () => void;
  onReview: () => void;
  onShare: () => void;
}

const SEEK_STEPS = 200;
/** Before this, one dig would read as a wild speed. */
const FIRST_SPEED_MS = 1000;

const seconds = (ms: number) => formatNumber(ms / 1000, 1);

function PauseMarks({ pauses, durationMs }: Pick<ReplayBarProps, 'pauses' | 'durationMs'>) {
  const text = words.value.pace;
  const share = (ms: number) => `${(100 * ms) / durationMs}%`;
  if (pauses.length === 0) return null;
  return (
    <ul class="pauses" aria-label={text.pauses}>
      {pauses.map(({ at, ms }) => (
        <li key={at} style={{ left: share(at), width: share(ms) }}>
          <span class="visually-hidden">
            {formatTime(at)}: {text.pause(seconds(ms))}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function ReplayBar({
  timeMs,
  durationMs,
  clearedBbbv,
  pauses,
  isPlaying,
  speed,
  onToggle,
  onSeek,
  onSpeed,
  onReview,
  onShare,
}: ReplayBarProps) {
  const text = words.value.hud;
  const place = `${formatTime(timeMs)} / ${formatTime(durationMs)}`;
  const pause = pauses.find(({ at, ms }) => timeMs > at && timeMs < at + ms);
  const hasSpeed = timeMs > 0 && timeMs >= Math.min(FIRST_SPEED_MS, durationMs);
  return (
    <div class="panel replay-bar" data-repeats ref={useInset<HTMLDivElement>()}>
      <div class="replay-track">
        <Range
          label={text.seek}
          text={place}
          value={durationMs > 0 ? (SEEK_STEPS * timeMs) / durationMs : 0}
          {...{ min: 0, max: SEEK_STEPS, step: 1 }}
          onChange={(step) => onSeek((step * durationMs) / SEEK_STEPS)}
        />
        <PauseMarks pauses={pauses} durationMs={durationMs} />
      </div>
      <IconButton
        icon={isPlaying ? 'pause' : 'play'}
        kind="primary"
        label={isPlaying ? text.pause : text.play}
        onClick={onToggle}
      />
      <p>
        <b>{place}</b>
        <small>
          {hasSpeed ? formatNumber((1000 * clearedBbbv) / timeMs, 2) : '—'} {words.value.result.bbbvPerSecond}
          {pause && <i aria-hidden="true"> · {words.value.pace.pause(seconds(pause.ms))}</i>}
        </small>
      </p>
      <Button onClick={onSpeed}>
        <span class="visually-hidden">{text.speed}</span> {formatNumber(speed, speed < 1 ? 1 : 0)}×
      </Button>
      <IconButton icon="search" label={words.value.review.title} onClick={onReview} />
      <IconButton icon="share" label={text.share} onClick={onShare} />
    </div>
  );
}
