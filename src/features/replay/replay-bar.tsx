import './replay-bar.css';
import { Button, IconButton } from '../../ui/buttons';
import { useInset } from '../../ui/insets';
import { formatNumber, formatTime } from '../../ui/numbers';
import { Range } from '../../ui/slider';
import { words } from '../../ui/words';

interface ReplayBarProps {
  timeMs: number;
  durationMs: number;
  isPlaying: boolean;
  speed: number;
  onToggle: () => void;
  onSeek: (ms: number) => void;
  onSpeed: () => void;
  onShare: () => void;
}

const SEEK_STEPS = 200;

export function ReplayBar({
  timeMs,
  durationMs,
  isPlaying,
  speed,
  onToggle,
  onSeek,
  onSpeed,
  onShare,
}: ReplayBarProps) {
  const text = words.value.hud;
  const place = `${formatTime(timeMs)} / ${formatTime(durationMs)}`;
  return (
    <div class="panel replay-bar" data-repeats ref={useInset<HTMLDivElement>()}>
      <Range
        label={text.seek}
        text={place}
        value={durationMs > 0 ? (SEEK_STEPS * timeMs) / durationMs : 0}
        {...{ min: 0, max: SEEK_STEPS, step: 1 }}
        onChange={(step) => onSeek((step * durationMs) / SEEK_STEPS)}
      />
      <IconButton
        icon={isPlaying ? 'pause' : 'play'}
        kind="primary"
        label={isPlaying ? text.pause : text.play}
        onClick={onToggle}
      />
      <b>{place}</b>
      <Button onClick={onSpeed}>
        <span class="visually-hidden">{text.speed}</span> {formatNumber(speed, speed < 1 ? 1 : 0)}×
      </Button>
      <IconButton icon="share" label={text.share} onClick={onShare} />
    </div>
  );
}
