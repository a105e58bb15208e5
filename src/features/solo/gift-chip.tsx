import { preventMouseFocus } from '../../ui/focus';
import { Chip } from '../../ui/hud/top-bar';
import { words } from '../../ui/words';

const URGENT_SECONDS = 5;

/** Arcade's countdown, which is also the button that waves the gift off. */
export function GiftChip({ seconds, onWave }: { seconds: number | null; onWave: () => void }) {
  const text = words.value.hud;
  if (seconds === null) return <Chip>{text.wavedOff}</Chip>;
  return (
    <button
      type="button"
      data-repeats
      class={`chip gift ${seconds <= URGENT_SECONDS ? 'urgent' : ''}`}
      onMouseDown={preventMouseFocus}
      onClick={onWave}
    >
      {text.gift(seconds)} <b>{text.waveOff}</b>
    </button>
  );
}
