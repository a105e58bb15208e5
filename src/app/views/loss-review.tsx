import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { fold } from '../../core/record';
import { Tile, viewOf } from '../../core/view';
import type { Review } from '../../solver/review';
import { describePlace } from '../../ui/field/describe';
import { measure } from '../../ui/insets';
import { type Lens, Verdict } from '../../ui/result/verdict';
import { bus } from '../bus';
import { isHome } from '../director';
import { camera, lookAt, surface } from '../display';
import { overlayOf } from '../solo/advice';
import type { SoloGame } from '../solo/game';
import { session } from '../solo/table';
import { solve } from '../solver/client';

/** The middle of a phone's screen lies under the result panel, which its new words may have just made taller. */
function lookBesidePanel(cell: number): void {
  measure();
  lookAt(cell);
  camera.reveal(cell);
}

/** Judges a loss by what could be known a move earlier, and can turn the field back to that moment. */
export function LossReview({ solo }: { solo: SoloGame }) {
  const end = solo.view.value;
  const before = useMemo(() => {
    const { record } = solo.host;
    const earlier = fold(record, record.log.length - 1);
    return earlier ? viewOf(earlier) : end;
  }, [solo, end]);
  const [review, setReview] = useState<Review | null>(null);
  const [lens, setLens] = useState<Lens>('end');
  const blown = end.tiles.indexOf(Tile.blown);

  useEffect(() => {
    const cancel = new AbortController();
    void solve('review', { position: before, cell: blown }, cancel.signal).then(setReview);
    return () => cancel.abort();
  }, [before, blown]);

  useLayoutEffect(() => {
    if (!review) return;
    const { safe, probabilities } = review;
    if (lens === 'odds' && probabilities) {
      surface.setOverlay({ probabilities });
      lookBesidePanel(blown);
    } else if (lens === 'why' && safe) {
      surface.setOverlay(overlayOf(safe));
      lookBesidePanel(safe.cell);
    } else if (safe?.kind === 'safe') surface.setOverlay({ safe: [safe.cell] });
    // A new scene clears the overlay too, and what comes then may have drawn its own.
    return () => {
      if (isHome()) surface.setOverlay({});
    };
  }, [review, lens, blown]);

  function look(next: Lens): void {
    setLens(next);
    // The panel hides the fit button.
    if (next === 'end') camera.fit();
    bus.emit('view', next === 'end' ? end : { ...before, phase: 'lost' }, []);
  }

  if (!review) return null;
  const safePlace = review.safe ? describePlace(end, review.safe.cell) : '';
  return (
    <Verdict
      review={review}
      safePlace={safePlace}
      lens={lens}
      onLens={look}
      onRetry={() => void session.retry()}
    />
  );
}
