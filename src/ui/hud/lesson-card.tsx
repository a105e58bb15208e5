import { Button } from '../buttons';
import { deviceInHand } from '../device';
import { useCover } from '../insets';
import { type LessonStep, lessonText } from '../text/lesson';
import './lesson-card.css';

interface LessonCardProps {
  step: LessonStep;
  /** Where the marked cell is, for a screen reader. */
  place: string | undefined;
  onAgain: () => void;
  onLeave: () => void;
}

export function LessonCard({ step, place, onAgain, onLeave }: LessonCardProps) {
  const text = lessonText.value;
  return (
    <div class="panel lesson" ref={useCover<HTMLDivElement>()}>
      <p role="status" tabIndex={0} data-scrolls>
        {text.why[step]} <b class="accent">{text.how[step]?.[deviceInHand.value]}</b>
        <span class="unseen"> {place}</span>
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
