import type { View } from '../../core/view';
import { Button, IconButton } from '../../ui/buttons';
import { words } from '../../ui/words';
import { isPictureLost } from '../display/open-display';

export function PauseButton({ phase, onToggle }: { phase: View['phase']; onToggle: () => void }) {
  const text = words.value.hud;
  const isPaused = phase === 'paused';
  return (
    <IconButton
      icon={isPaused ? 'play' : 'pause'}
      label={isPaused ? text.resume : text.pause}
      shortcut="P"
      disabled={!isPaused && phase !== 'playing'}
      onClick={onToggle}
    />
  );
}

/** Taps pass through it to the field, where any tap resumes. */
export function PauseSign({ onResume }: { onResume: () => void }) {
  const text = words.value.hud;
  return (
    <div class="panel pause-sign">
      <h2>{text.paused}</h2>
      {isPictureLost.value ? (
        <p>{text.pictureLost}</p>
      ) : (
        <Button icon="play" kind="primary" onClick={onResume}>
          {text.resume}
        </Button>
      )}
    </div>
  );
}
