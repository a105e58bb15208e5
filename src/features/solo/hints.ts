import { signal } from '@preact/signals';
import type { Overlay } from '../../core/surface';
import type { View } from '../../core/view';
import { bus } from '../../shell/bus';
import { surface } from '../../shell/display/open-display';
import { distancesOnScreen } from '../../shell/field/framing';
import { solve } from '../../shell/solver/client';
import type { Hint } from '../../solver/hint';
import type { Advice } from './hint-card';
import { overlayOf, overlayOfGround } from './overlays';
import { game } from './presenter';

/** One card of a hint: its words, what it marks on the field, and the cell to bring into view. */
type Card = Advice & { overlay?: Overlay; cell?: number };

/** The card on show. A hint lasts as long as the tiles that it is about. */
export const advice = signal<Card | null>(null);
let nextCards: Card[] = [];

/** The view that the hint on show, or on its way, is about. */
let asked: { view: View; cancel: AbortController } | null = null;

const sameTiles = (a: View, b: View) =>
  a.tiles.length === b.tiles.length && a.tiles.every((tile, cell) => tile === b.tiles[cell]);

/** Each time it is asked, shows the hint's next card. */
export async function askForHint(): Promise<void> {
  const solo = game.peek();
  const view = solo.view.peek();
  if (advice.peek()) return present(nextCards);
  if (asked || (view.phase !== 'playing' && view.phase !== 'ready')) return;

  asked = { view, cancel: new AbortController() };
  if (view.phase === 'ready') return present([{ step: 'first-dig', isSafe: solo.isFirstDigSafe }]);
  const sight = { lit: view, whole: solo.host.daylightView };
  const hint = await solve('hint', { sight, distances: distancesOnScreen(view) }, asked.cancel.signal);
  if (hint.kind !== 'unknown' && hint.kind !== 'move-light') solo.host.noteHint();
  present(cardsOf(hint));
}

export function dismissHint(): void {
  if (!asked) return;
  asked.cancel.abort();
  asked = null;
  advice.value = null;
  surface.setOverlay({});
}

function present([card, ...rest]: Card[]): void {
  if (!card) return dismissHint();
  advice.value = card;
  nextCards = rest;
  bus.emit('cue', 'hint');
  surface.setOverlay(card.overlay ?? {});
}

/** The clues to look at; the cell and the reason; then each step that it rests on, and the cell again. */
function cardsOf(hint: Hint): Card[] {
  if (hint.kind === 'unknown') return [{ step: 'answer', hint }];
  if (hint.kind === 'move-light')
    return [{ step: 'answer', hint, overlay: { clues: [hint.cell] }, cell: hint.cell }];
  const answer: Card = { step: 'answer', hint, overlay: overlayOf(hint), cell: hint.cell };
  if (hint.kind === 'guess') return [answer];
  const look: Card = { step: 'clues', hint, overlay: { clues: hint.clues }, cell: hint.clues[0] };
  if (hint.grounds.length === 0) return [look, answer];
  const grounds = hint.grounds.map((ground, index, { length }): Card => {
    return {
      step: 'answer',
      hint: { ...ground, grounds: [] },
      overlay: overlayOfGround(ground),
      cell: ground.cell,
      ground: { number: index + 1, of: length },
    };
  });
  return [look, answer, ...grounds, { ...answer, hint: { ...hint, grounds: [] } }];
}

bus.on('view', (view) => {
  if (asked && !sameTiles(asked.view, view)) dismissHint();
});
bus.on('scene', dismissHint);
