import { signal } from '@preact/signals';
import type { Overlay } from '../../core/surface';
import type { View } from '../../core/view';
import type { Finding, Guess, Hint } from '../../solver/hint';
import type { Advice } from '../../ui/hud/hint-card';
import { bus } from '../bus';
import { lookAt, surface } from '../display';
import { solve } from '../solver/client';
import { game } from './table';

/** One card of a hint: its words, and what it marks on the field. */
type Card = Advice & { overlay?: Overlay; cell?: number };

/** The card on show. A hint lasts as long as the tiles that it is about. */
export const advice = signal<Card | null>(null);
let nextCards: Card[] = [];

/** The view that the hint on show, or on its way, is about. */
let asked: { view: View; cancel: AbortController } | null = null;
/** Asking again about the same tiles is free. */
let paidFor: View | null = null;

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
  const hint = await solve('hint', view, asked.cancel.signal);
  if (hint.kind !== 'unknown' && !(paidFor && sameTiles(paidFor, view))) {
    paidFor = view;
    solo.host.noteHint();
  }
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
  if (card.cell !== undefined) lookAt(card.cell);
}

/** The clues to look at; the cell and the reason; then each step that it rests on, and the cell again. */
function cardsOf(hint: Hint): Card[] {
  if (hint.kind === 'unknown') return [{ step: 'answer', hint }];
  const answer: Card = { step: 'answer', hint, overlay: overlayOf(hint), cell: hint.cell };
  if (hint.kind === 'guess') return [answer];
  const look: Card = { step: 'clues', hint, overlay: { clues: hint.clues }, cell: hint.clues[0] };
  if (hint.grounds.length === 0) return [look, answer];
  const grounds = hint.grounds.map((ground, index, { length }): Card => {
    const { kind, cell, cells, clues, mines } = ground;
    return {
      step: 'answer',
      hint: { ...ground, grounds: [] },
      overlay: kind === 'mine' ? { clues, mines: [...mines, ...cells] } : { clues, mines, safe: cells },
      cell,
      ground: { number: index + 1, of: length },
    };
  });
  return [look, answer, ...grounds, { ...answer, hint: { ...hint, grounds: [] } }];
}

/** The cell, with the clues and mines that its proof rests on. */
export function overlayOf(hint: Omit<Finding, 'grounds'> | Guess): Overlay {
  if (hint.kind === 'guess') return { guess: hint.cell };
  const { cell, clues, mines } = hint;
  return hint.kind === 'mine' ? { clues, mines: [cell] } : { clues, mines, safe: [cell] };
}

bus.on('view', (view) => {
  if (asked && !sameTiles(asked.view, view)) dismissHint();
});
bus.on('scene', () => {
  dismissHint();
  paidFor = null;
});
