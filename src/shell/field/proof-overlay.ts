import type { Overlay } from '../../core/surface';
import type { Finding, Guess } from '../../solver/hint';
import type { Premise } from '../../solver/reason';

/** The cell, with the clues, shared cells and mines that its proof rests on. */
export function overlayOf(hint: Finding | Guess): Overlay {
  if (hint.kind === 'guess') return { guess: hint.cell };
  const { cell, clues, mines, pattern } = hint;
  const { id, shared } = pattern;
  if (hint.kind === 'mine') return { clues, shared, mines: [cell] };
  // The sentence of a 1-2-1 or a 1-2-2-1 is about its mines.
  const own = id === '1-2-1' || id === '1-2-2-1' ? pattern.mines : [];
  return { clues, shared, mines: [...mines, ...own], safe: [cell] };
}

export function overlayOfPremise({ kind, cells, clues, mines, pattern: { shared } }: Premise): Overlay {
  return kind === 'mine'
    ? { clues, shared, mines: [...mines, ...cells] }
    : { clues, shared, mines, safe: cells };
}
