import type { Overlay } from '../../core/surface';
import type { Finding, Guess } from '../../solver/hint';
import type { Premise } from '../../solver/reason';

/** The cell, with the clues and mines that its proof rests on. */
export function overlayOf(hint: Finding | Guess): Overlay {
  if (hint.kind === 'guess') return { guess: hint.cell };
  const { cell, clues, mines } = hint;
  return hint.kind === 'mine' ? { clues, mines: [cell] } : { clues, mines, safe: [cell] };
}

export function overlayOfPremise({ kind, cells, clues, mines }: Premise): Overlay {
  return kind === 'mine' ? { clues, mines: [...mines, ...cells] } : { clues, mines, safe: cells };
}
