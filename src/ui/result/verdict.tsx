import type { Review } from '../../solver/review';
import { Button } from '../buttons';
import { adviceText } from '../text/advice';
import { formatRisk } from '../text/numbers';

/** What the field shows after a loss: its end, or the moment before with a proof or the chances. */
export type Lens = 'end' | 'why' | 'odds';

interface VerdictProps {
  review: Review;
  /** Where the safe cell is, in words for a screen reader. */
  safePlace: string;
  lens: Lens;
  onLens: (lens: Lens) => void;
  onRetry: () => void;
}

function explain({ safe, mine }: Review): string {
  const text = adviceText.value;
  if (safe?.kind === 'safe') {
    const marks = safe.mines.length > 0 ? ` ${text.knownMines}` : '';
    return `${text.safeWas} ${text.reason(safe.reason, false)}${marks}`;
  }
  const why = mine ? `${text.reason(mine.reason, true)} ` : '';
  return safe ? why + text.leastRiskWas(formatRisk(safe.risk)) : why;
}

export function Verdict({ review, safePlace, lens, onLens, onRetry }: VerdictProps) {
  const text = adviceText.value;
  const toggle = (wanted: Lens) => () => onLens(lens === wanted ? 'end' : wanted);
  return (
    <div class="verdict">
      <p role="status">
        {lens === 'why' ? explain(review) : text.verdict[review.verdict](formatRisk(review.risk ?? 0))}
        {lens === 'odds' && ` ${text.oddsKey}`}
        {lens === 'why' && <span class="unseen"> {safePlace}</span>}
      </p>
      <div class="actions">
        {review.safe && (
          <Button icon="hint" pressed={lens === 'why'} onClick={toggle('why')}>
            {text.why}
          </Button>
        )}
        {review.probabilities && (
          <Button icon="percent" pressed={lens === 'odds'} onClick={toggle('odds')}>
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
