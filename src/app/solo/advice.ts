import { signal } from '@preact/signals';
import type { Overlay } from '../../core/surface';
import type { View } from '../../core/view';
import type { Hint } from '../../solver/hint';
import type { Advice } from '../../ui/hud/hint-card';
import { bus } from '../bus';
import { lookAt, surface } from '../display';
import { solve } from '../solver/client';
import { game } from './table';

/** The hint on show. It lasts as long as the tiles that it is about. */
export const advice = signal<Advice | null>(null);

/** The view that the hint on show, or on its way, is about. */
let asked: { view: View; cancel: AbortController } | null = null;
/** Asking again about the same tiles is free. */
let paidFor: View | null = null;

const sameTiles = (a: View, b: View) =>
  a.tiles.length === b.tiles.length && a.tiles.every((tile, cell) => tile === b.tiles[cell]);

/** First the clues to look at; asked again, the cell and the reason. */
export async function askForHint(): Promise<void> {
  const solo = game.peek();
  const view = solo.view.peek();
  const shown = advice.peek();
  if (shown?.step === 'clues') return present({ ...shown, step: 'answer' });
  if (shown) return dismissHint();
  if (asked || (view.phase !== 'playing' && view.phase !== 'ready')) return;

  asked = { view, cancel: new AbortController() };
  if (view.phase === 'ready') return present({ step: 'first-dig', isSafe: solo.isFirstDigSafe });
  const hint = await solve('hint', view, asked.cancel.signal);
  if (hint.kind !== 'unknown' && !(paidFor && sameTiles(paidFor, view))) {
    paidFor = view;
    solo.host.noteHint();
  }
  present({ step: 'clues' in hint ? 'clues' : 'answer', hint });
}

export function dismissHint(): void {
  if (!asked) return;
  asked.cancel.abort();
  asked = null;
  advice.value = null;
  surface.setOverlay({});
}

function present(next: Advice): void {
  advice.value = next;
  bus.emit('cue', 'hint');
  if (next.step === 'first-dig' || next.hint.kind === 'unknown') return;
  const { hint } = next;
  const clues = 'clues' in hint ? hint.clues : [];
  surface.setOverlay(next.step === 'clues' ? { clues } : overlayOf(hint));
  const cell = next.step === 'clues' ? clues[0] : hint.cell;
  if (cell !== undefined) lookAt(cell);
}

/** The cell, with the clues and mines that its proof rests on. */
export function overlayOf(hint: Exclude<Hint, { kind: 'unknown' }>): Overlay {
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
