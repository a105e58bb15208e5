import type { View } from '../../core/view';
import { Button, IconButton } from '../../ui/buttons';
import { words } from '../../ui/words';
import { useShell } from '../shell';
import { SecondaryTools } from './tools';

interface PauseButtonProps {
  phase: View['phase'];
  onToggle: () => void;
  /** It stands in the top bar of a large screen, and among the tools of a small one. */
  screen: 'large' | 'small';
}

export function PauseButton({ phase, onToggle, screen }: PauseButtonProps) {
  const text = words.value.hud;
  const isPaused = phase === 'paused';
  return (
    <IconButton
      icon={isPaused ? 'play' : 'pause'}
      label={isPaused ? text.resume : text.pause}
      kind={`${screen}-screen`}
      shortcut="pause"
      disabled={!isPaused && phase !== 'playing'}
      onClick={onToggle}
    />
  );
}

/** Taps pass through it to the field, where any tap resumes. */
export function PauseSign({ onResume }: { onResume: () => void }) {
  const { picture, screens } = useShell();
  if (screens.opened.value.length > 0) return null;
  const text = words.value.hud;
  return (
    <div class="panel pause-sign">
      <h2>{text.paused}</h2>
      {picture.isLost.value ? (
        <p>{text.pictureLost}</p>
      ) : (
        <Button icon="play" kind="primary" onClick={onResume}>
          {text.resume}
        </Button>
      )}
      <SecondaryTools />
    </div>
  );
}
