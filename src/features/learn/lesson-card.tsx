import { useShell } from '../../shell/shell';
import { Button } from '../../ui/buttons';
import { lastUsedDevice } from '../../ui/device';
import { useFocusOnMainButton } from '../../ui/focus';
import { useInset } from '../../ui/insets';
import { keyFor } from '../../ui/key-names';
import { words } from '../../ui/words';
import type { LessonStep } from './lesson-script';
import './lesson-card.css';

interface LessonCardProps {
  step: LessonStep;
  /** Where the marked cell is, for a screen reader. */
  place: string | undefined;
  /** Counts moves that the lesson did not take: each lights the instruction up again. */
  misses: number;
  onAgain: () => void;
  onLeave: () => void;
}

function instructionFor(step: LessonStep, isQuick: boolean): string {
  const { how, quickly } = words.value.lesson;
  const device = lastUsedDevice.value;
  if (step === 'finish' || step === 'lost') return '';
  if (device === 'touch' && isQuick && (step === 'flag' || step === 'chord')) return quickly[step];
  return device === 'keys' ? how[step].keys(keyFor) : how[step][device];
}

export function LessonCard({ step, place, misses, onAgain, onLeave }: LessonCardProps) {
  const text = words.value.lesson;
  const ref = useInset<HTMLDivElement>();
  useFocusOnMainButton(ref, step);
  const isQuick = useShell().settings.current.value.controls === 'quick';
  return (
    <div class="panel lesson" ref={ref}>
      <p role="status" tabIndex={0} data-scrolls>
        {text.why[step]}{' '}
        <b key={misses} class={misses > 0 ? 'accent missed' : 'accent'}>
          {instructionFor(step, isQuick)}
        </b>
        <span class="visually-hidden"> {place}</span>
      </p>
      <div class="actions">
        <Button kind={step === 'won' ? 'primary' : ''} onClick={onLeave}>
          {step === 'won' ? text.play : text.skip}
        </Button>
        {step === 'lost' && (
          <Button kind="primary" onClick={onAgain}>
            {text.again}
          </Button>
        )}
      </div>
    </div>
  );
}
