import { signal } from '@preact/signals';
import type { Overlay } from '../../core/surface';
import type { View } from '../../core/view';
import { distancesOnScreen } from '../../shell/field/framing';
import { overlayOf, overlayOfPremise } from '../../shell/field/proof-overlay';
import type { Shell } from '../../shell/shell';
import type { StageAccess } from '../../shell/stage-access';
import type { Hint } from '../../solver/hint';
import type { SoloGame } from './game';
import type { HintStep } from './hint-card';

/** One card of a hint: its words, and what it marks on the field. */
type Card = HintStep & { overlay?: Overlay };

const sameTiles = (a: View, b: View) =>
  a.tiles.length === b.tiles.length && a.tiles.every((tile, cell) => tile === b.tiles[cell]);

/** The clues to look at; the cell and the reason; then each step that it rests on, and the cell again. */
function cardsOf(hint: Hint): Card[] {
  if (hint.kind === 'unknown') return [{ step: 'answer', hint }];
  if (hint.kind === 'move-light') return [{ step: 'answer', hint, overlay: { clues: [hint.cell] } }];
  const answer: Card = { step: 'answer', hint, overlay: overlayOf(hint) };
  if (hint.kind === 'guess') return [answer];
  const look: Card = { step: 'clues', hint, overlay: { clues: hint.clues, shared: hint.pattern.shared } };
  if (hint.premises.length === 0) return [look, answer];
  const premises = hint.premises.map((premise, index, { length }): Card => {
    return {
      step: 'answer',
      hint: { ...premise, premises: [] },
      overlay: overlayOfPremise(premise),
      premise: { number: index + 1, of: length },
    };
  });
  return [look, answer, ...premises, { ...answer, hint: { ...hint, premises: [] } }];
}

export class Hints {
  /** The card on show. A hint lasts as long as the tiles that it is about. */
  readonly card = signal<Card | null>(null);
  private nextCards: Card[] = [];
  /** The view that the hint on show, or on its way, is about. */
  private asked: { view: View; cancel: AbortController } | null = null;

  constructor(
    private readonly shell: Pick<Shell, 'solver' | 'cue'>,
    private readonly stage: Pick<StageAccess, 'camera' | 'setOverlay'>,
  ) {}

  /** Each time it is asked, shows the hint's next card. */
  async ask(solo: SoloGame): Promise<void> {
    const view = solo.view.peek();
    if (this.card.peek()) return this.present(this.nextCards);
    if (this.asked || (view.phase !== 'playing' && view.phase !== 'ready')) return;

    this.asked = { view, cancel: new AbortController() };
    if (view.phase === 'ready') return this.present([{ step: 'first-dig', isSafe: solo.isFirstDigSafe }]);
    const positions = { lit: view, whole: solo.host.daylightView };
    const hint = await this.shell.solver.solve(
      'hint',
      { positions, distances: distancesOnScreen(this.stage.camera, view) },
      this.asked.cancel.signal,
    );
    if (hint.kind !== 'unknown' && hint.kind !== 'move-light') solo.host.chargeForHint();
    this.present(cardsOf(hint));
  }

  dismiss(): void {
    if (!this.asked) return;
    this.asked.cancel.abort();
    this.asked = null;
    this.card.value = null;
    this.stage.setOverlay({});
  }

  follow(view: View): void {
    if (this.asked && !sameTiles(this.asked.view, view)) this.dismiss();
  }

  private present([next, ...rest]: Card[]): void {
    if (!next) return this.dismiss();
    this.card.value = next;
    this.nextCards = rest;
    this.shell.cue('hint');
    this.stage.setOverlay(next.overlay ?? {});
  }
}
