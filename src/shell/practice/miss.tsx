import type { Overlay } from '../../core/surface';
import type { Miss } from '../../solver/judge';
import { Button } from '../../ui/buttons';
import { words } from '../../ui/words';
import { describeProof } from '../field/describe-proof';
import { overlayOf } from '../field/proof-overlay';
import type { Exercise } from './exercise';

export function overlayOfMiss({ cell, kind, opposite, clues, mines }: Miss): Overlay {
  if (opposite) return overlayOf(opposite);
  return kind === 'safe' && clues.length > 0 ? { clues, mines } : { clues, mines, guess: cell };
}

/** Why a move was not made. */
export function MissText({ miss: { kind, opposite, clues } }: { miss: Miss }) {
  const text = words.value.school;
  const doubt = clues.length > 0 ? text.example : text.outOfReach;
  return (
    <>
      <b class="miss">{opposite ? text.disproved[kind] : text.unproved[kind]}</b>{' '}
      {opposite ? describeProof(opposite, kind === 'safe') : doubt}
    </>
  );
}

export const MissButton = ({ exercise }: { exercise: Exercise }) => (
  <Button kind="primary" onClick={() => exercise.forgetMiss()}>
    {words.value.school.again}
  </Button>
);
