import { Tile, type View } from '../../core/view';
import type { Hint } from '../../solver/hint';
import { Button, IconButton } from '../../ui/buttons';
import { describePlace } from '../../ui/field/describe';
import { formatRisk } from '../../ui/numbers';
import { words } from '../../ui/words';

export type Advice =
  | { step: 'first-dig'; isSafe: boolean }
  /** With `premise`, it is one step of the proof that the answer rests on. */
  | { step: 'clues' | 'answer'; hint: Hint; premise?: { number: number; of: number } };

/** A headline, a sentence, and the cells that they point at. */
function wordsOf(advice: Advice, view: View): [string, string, number[]] {
  const text = words.value.advice;
  if (advice.step === 'first-dig')
    return [text.firstDig, advice.isSafe ? text.firstDigSafe : text.firstDigFixed, []];
  const { hint } = advice;
  if (hint.kind === 'unknown') return [text.unknown, text.unknownWhy, []];
  if (hint.kind === 'move-light') return [text.moveLight, text.inTheDark[hint.towards], [hint.cell]];
  if (hint.kind === 'guess') return [text.guess, text.leastRisk(formatRisk(hint.risk)), [hint.cell]];
  if (advice.step === 'clues') return [text.look(hint.clues.length), text.lookFor[hint.kind], hint.clues];
  const isPartlyDark = [...hint.clues, ...hint.mines].some((cell) => view.tiles[cell] === Tile.hidden);
  const reason = text.reason(hint.reason, hint.kind === 'mine') + (isPartlyDark ? ` ${text.partlyDark}` : '');
  if (advice.premise) return [text.premise(advice.premise.number, advice.premise.of), reason, [hint.cell]];
  const leansOnUnflagged = hint.kind !== 'mine' && hint.mines.some((cell) => view.tiles[cell] !== Tile.flag);
  return [text.found[hint.kind], leansOnUnflagged ? `${reason} ${text.knownMines}` : reason, [hint.cell]];
}

/** The words on the button that leads to the next card, if there is one. */
function onwardOf(advice: Advice): string | null {
  const text = words.value.advice;
  if (advice.step === 'first-dig') return null;
  if (advice.step === 'clues') return text.showMe;
  if (advice.premise) return text.next;
  return 'premises' in advice.hint && advice.hint.premises.length > 0 ? text.why : null;
}

interface HintCardProps {
  advice: Advice | null;
  view: View;
  onNext: () => void;
  onClose: () => void;
}

export function HintCard({ advice, view, onNext, onClose }: HintCardProps) {
  const [headline, sentence, cells = []] = advice ? wordsOf(advice, view) : [];
  const onward = advice && onwardOf(advice);
  return (
    <div role="status">
      {advice && (
        <div class={`panel card hint-card ${onward ? 'with-next' : ''}`}>
          <p>
            <b>{headline}</b>
            <span class="unseen"> {cells.map((cell) => describePlace(view, cell)).join('; ')}.</span>{' '}
            {sentence}
          </p>
          {onward && (
            <Button kind="primary" onClick={onNext}>
              {onward}
            </Button>
          )}
          <IconButton icon="close" kind="quiet" label={words.value.hud.close} onClick={onClose} />
        </div>
      )}
    </div>
  );
}
