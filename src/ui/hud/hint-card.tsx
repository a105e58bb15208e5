import { Tile, type View } from '../../core/view';
import type { Hint } from '../../solver/hint';
import { Button, IconButton } from '../buttons';
import { describePlace } from '../field/describe';
import { adviceText } from '../text/advice';
import { hudText } from '../text/hud';
import { formatRisk } from '../text/numbers';

export type Advice = { step: 'first-dig'; isSafe: boolean } | { step: 'clues' | 'answer'; hint: Hint };

/** A headline, a sentence, and the cells that they point at. */
function wordsOf(advice: Advice, view: View): [string, string, number[]] {
  const text = adviceText.value;
  if (advice.step === 'first-dig')
    return [text.firstDig, advice.isSafe ? text.firstDigSafe : text.firstDigFixed, []];
  const { hint } = advice;
  if (hint.kind === 'unknown')
    return [text.unknown, view.rules.sight === null ? text.unknownWhy : text.dark, []];
  if (hint.kind === 'guess') return [text.guess, text.leastRisk(formatRisk(hint.risk)), [hint.cell]];
  if (advice.step === 'clues') return [text.look(hint.clues.length), text.lookFor[hint.kind], hint.clues];
  const reason = text.reason(hint.reason, hint.kind === 'mine');
  const leansOnUnflagged = hint.kind !== 'mine' && hint.mines.some((cell) => view.tiles[cell] !== Tile.flag);
  return [text.found[hint.kind], leansOnUnflagged ? `${reason} ${text.knownMines}` : reason, [hint.cell]];
}

interface HintCardProps {
  advice: Advice | null;
  view: View;
  onNext: () => void;
  onClose: () => void;
}

export function HintCard({ advice, view, onNext, onClose }: HintCardProps) {
  const [headline, sentence, cells = []] = advice ? wordsOf(advice, view) : [];
  return (
    <div role="status">
      {advice && (
        <div class="panel card hint-card">
          <p>
            <b>{headline}</b>
            <span class="unseen"> {cells.map((cell) => describePlace(view, cell)).join('; ')}.</span>{' '}
            {sentence}
          </p>
          {advice.step === 'clues' && (
            <Button kind="primary" onClick={onNext}>
              {adviceText.value.showMe}
            </Button>
          )}
          <IconButton icon="close" kind="quiet" label={hudText.value.close} onClick={onClose} />
        </div>
      )}
    </div>
  );
}
