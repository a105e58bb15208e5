import type { View } from '../../../core/view';
import { describeShared } from '../../../shell/field/describe-proof';
import { chancesToShow } from '../../../solver/chances';
import type { ReviewWithLight } from '../../../solver/review';
import { Button, IconButton } from '../../../ui/buttons';
import { describePlace } from '../../../ui/field/describe';
import { describeChances } from '../../../ui/field/describe-chances';
import { words } from '../../../ui/words';
import { describeStep, describeVerdict, type LossStep } from './loss-words';

/** What the field shows after a loss: its end, or the moment before with the chances or a step of "Why?". */
export type ReviewPage = 'end' | 'odds' | number;

interface VerdictProps {
  review: ReviewWithLight;
  steps: LossStep[];
  view: View;
  page: ReviewPage;
  onPage: (page: ReviewPage) => void;
  onRetry: () => void;
}

export function Verdict({ review, steps, view, page, onPage, onRetry }: VerdictProps) {
  const text = words.value.hints;
  const index = typeof page === 'number' ? page : -1;
  const step = steps[index];
  const chances = page === 'odds' && review.probabilities && chancesToShow(view, review.probabilities);
  const isLast = index === steps.length - 1;
  return (
    <div class="verdict">
      <div class="proof-step">
        <p role="status">
          {step && <b class="accent">{text.premise(index + 1, steps.length)} </b>}
          {step ? describeStep(step, view) : describeVerdict(review, steps[0]?.about === 'chord')}
          {chances && ` ${describeChances(chances.rest)}`}
          {step && (
            <span class="visually-hidden">
              {' '}
              {describePlace(view, step.cell)}. {'proof' in step && describeShared(view, step.proof.pattern)}
            </span>
          )}
        </p>
        {step && steps.length > 1 && (
          <IconButton
            icon={isLast ? 'left' : 'right'}
            kind={isLast ? '' : 'primary'}
            label={isLast ? text.firstStep : text.next}
            onClick={() => onPage(isLast ? 0 : index + 1)}
          />
        )}
      </div>
      <div class="actions">
        {steps.length > 0 && (
          <Button icon="hint" pressed={step !== undefined} onClick={() => onPage(step ? 'end' : 0)}>
            {text.why}
          </Button>
        )}
        {review.probabilities && (
          <Button
            icon="percent"
            pressed={page === 'odds'}
            onClick={() => onPage(page === 'odds' ? 'end' : 'odds')}
          >
            {text.odds}
          </Button>
        )}
        <Button icon="undo" onClick={onRetry}>
          {text.retry}
        </Button>
      </div>
    </div>
  );
}
