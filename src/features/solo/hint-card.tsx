import { Tile, type View } from '../../core/view';
import { describePattern, describeProof, describeShared } from '../../shell/field/describe-proof';
import type { Hint } from '../../solver/hint';
import { Button, IconButton } from '../../ui/buttons';
import { describePlace } from '../../ui/field/describe';
import { formatRisk } from '../../ui/numbers';
import { words } from '../../ui/words';

export type HintStep =
  | { step: 'first-dig'; isSafe: boolean }
  /** With `premise`, it is one step of the proof that the answer rests on. */
  | { step: 'clues' | 'answer'; hint: Hint; premise?: { number: number; of: number } };

/** A headline, a sentence, and the cells that they point at. */
function wordsOf(hintStep: HintStep, view: View): [string, string, number[]] {
  const text = words.value.hints;
  if (hintStep.step === 'first-dig')
    return [text.firstDig, hintStep.isSafe ? text.firstDigSafe : text.firstDigFixed, []];
  const { hint } = hintStep;
  if (hint.kind === 'unknown') return [text.unknown, text.unknownWhy, []];
  if (hint.kind === 'move-light') return [text.moveLight, text.inTheDark[hint.towards], [hint.cell]];
  if (hint.kind === 'guess') return [text.guess, text.leastRisk(formatRisk(hint.risk)), [hint.cell]];
  if (hintStep.step === 'clues') return [text.look(hint.clues.length), text.lookFor[hint.kind], hint.clues];
  const isPartlyDark = [...hint.clues, ...hint.mines].some((cell) => view.tiles[cell] === Tile.hidden);
  const reason = describeProof(hint, hint.kind === 'mine') + (isPartlyDark ? ` ${text.partlyDark}` : '');
  if (hintStep.premise)
    return [text.premise(hintStep.premise.number, hintStep.premise.of), reason, [hint.cell]];
  const leansOnUnflagged = hint.kind !== 'mine' && hint.mines.some((cell) => view.tiles[cell] !== Tile.flag);
  return [text.found[hint.kind], leansOnUnflagged ? `${reason} ${text.knownMines}` : reason, [hint.cell]];
}

/** The words on the button that leads to the next card, if there is one. */
function onwardOf(hintStep: HintStep): string | null {
  const text = words.value.hints;
  if (hintStep.step === 'first-dig') return null;
  if (hintStep.step === 'clues') return text.showMe;
  if (hintStep.premise) return text.next;
  return 'premises' in hintStep.hint && hintStep.hint.premises.length > 0 ? text.why : null;
}

interface HintCardProps {
  hintStep: HintStep | null;
  view: View;
  onNext: () => void;
  onClose: () => void;
}

export function HintCard({ hintStep, view, onNext, onClose }: HintCardProps) {
  const [headline, sentence, cells = []] = hintStep ? wordsOf(hintStep, view) : [];
  const onward = hintStep && onwardOf(hintStep);
  const pattern = hintStep && 'hint' in hintStep && 'pattern' in hintStep.hint ? hintStep.hint.pattern : null;
  return (
    <div role="status">
      {hintStep && (
        <div class={`panel card hint-card ${onward ? 'with-next' : ''}`}>
          <p>
            <b>{headline}</b>
            <span class="visually-hidden"> {cells.map((cell) => describePlace(view, cell)).join('; ')}.</span>{' '}
            {pattern && (
              <span class="pattern-name">
                {describePattern(pattern)}
                <span class="visually-hidden">.</span>
              </span>
            )}{' '}
            {sentence}
            {pattern && <span class="visually-hidden"> {describeShared(view, pattern)}</span>}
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
