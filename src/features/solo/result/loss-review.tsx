import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isHome } from '../../../shell/activities';
import { bus } from '../../../shell/bus';
import { camera, surface } from '../../../shell/display/open-display';
import { bringIntoView } from '../../../shell/field/framing';
import { solve } from '../../../shell/solver/client';
import type { SightReview } from '../../../solver/review';
import { measure } from '../../../ui/insets';
import type { SoloGame } from '../game';
import { session } from '../presenter';
import { lossOf, stepsOf, turnedBack } from './loss';
import { type Lens, Verdict } from './verdict';

/** The middle of a phone's screen lies under the result panel, which its new words may have just made taller. */
function lookBesidePanel(cell: number, clues?: readonly number[]): void {
  measure();
  bringIntoView(cell, clues);
}

/** Judges a loss by what could be known a move earlier, and can turn the field back to that moment. */
export function LossReview({ solo }: { solo: SoloGame }) {
  const end = solo.view.value;
  const loss = useMemo(() => lossOf(solo.host.record, end), [solo, end]);
  const [review, setReview] = useState<SightReview | null>(null);
  const steps = useMemo(() => (review ? stepsOf(loss, review) : []), [loss, review]);
  const [lens, setLens] = useState<Lens>('end');
  const { sight, blown } = loss;

  useEffect(() => {
    const cancel = new AbortController();
    void solve('review', { sight, cell: blown }, cancel.signal).then(setReview);
    return () => cancel.abort();
  }, [sight, blown]);

  useLayoutEffect(() => {
    if (!review) return;
    const { safe, probabilities } = review;
    const step = typeof lens === 'number' ? steps[lens] : undefined;
    if (lens === 'odds' && probabilities) {
      surface.setOverlay({ probabilities });
      lookBesidePanel(blown);
    } else if (step) {
      surface.setOverlay(step.overlay);
      lookBesidePanel(step.cell, step.overlay.clues);
    } else if (safe?.kind === 'safe') surface.setOverlay({ safe: [safe.cell] });
    // A new scene clears the overlay too, and what comes then may have drawn its own.
    return () => {
      if (isHome()) surface.setOverlay({});
    };
  }, [review, steps, lens, blown]);

  function look(next: Lens): void {
    setLens(next);
    // The panel hides the fit button.
    if (next === 'end') camera.fit();
    if ((next === 'end') !== (lens === 'end')) bus.emit('view', next === 'end' ? end : turnedBack(loss), []);
  }

  function retry(): void {
    void session.retry();
    // A script can dig where the camera is not.
    const { x, y, tileWidth } = camera.locate(blown);
    if (x < 0 || y < 0 || x > innerWidth || y > innerHeight) camera.zoomTo(blown, tileWidth);
  }

  return (
    review && (
      <Verdict review={review} steps={steps} view={sight.whole} lens={lens} onLens={look} onRetry={retry} />
    )
  );
}
