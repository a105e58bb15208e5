import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { bringIntoView } from '../../../shell/field/framing';
import { useShell } from '../../../shell/shell';
import { chancesToShow } from '../../../solver/chances';
import type { ReviewWithLight } from '../../../solver/review';
import { measure } from '../../../ui/insets';
import type { SoloGame } from '../game';
import type { Presenter } from '../presenter';
import { lossOf, stepsOf, viewBeforeLoss } from './loss';
import { type ReviewPage, Verdict } from './verdict';

/** Judges a loss by what could be known a move earlier, and can turn the field back to that moment. */
export function LossReview({ solo, presenter }: { solo: SoloGame; presenter: Presenter }) {
  const { solver } = useShell();
  const { stage, session } = presenter;
  const { camera } = stage;
  const end = solo.view.value;
  const loss = useMemo(() => lossOf(solo.host.record, end), [solo, end]);
  const [review, setReview] = useState<ReviewWithLight | null>(null);
  const steps = useMemo(() => (review ? stepsOf(loss, review) : []), [loss, review]);
  const [page, setPage] = useState<ReviewPage>('end');
  const { positions, blown } = loss;

  useEffect(() => {
    const cancel = new AbortController();
    void solver.solve('review', { positions, cell: blown }, cancel.signal).then(setReview);
    return () => cancel.abort();
  }, [positions, blown]);

  /** The middle of a phone's screen lies under the result panel, which its new words may have just made taller. */
  function lookBesidePanel(cell: number, clues?: readonly number[]): void {
    measure();
    bringIntoView(camera, cell, clues);
  }

  useLayoutEffect(() => {
    if (!review) return;
    const { safe, probabilities } = review;
    const step = typeof page === 'number' ? steps[page] : undefined;
    if (page === 'odds' && probabilities) {
      stage.setOverlay({ probabilities: chancesToShow(positions.whole, probabilities).probabilities });
      lookBesidePanel(blown);
    } else if (step) {
      stage.setOverlay(step.overlay);
      lookBesidePanel(step.cell, step.overlay.clues);
    } else if (safe?.kind === 'safe') stage.setOverlay({ safe: [safe.cell] });
    return () => stage.setOverlay({});
  }, [review, steps, page, blown]);

  function look(next: ReviewPage): void {
    setPage(next);
    // The panel hides the fit button.
    if (next === 'end') camera.fit();
    if ((next === 'end') !== (page === 'end'))
      presenter.showEarlier(next === 'end' ? null : viewBeforeLoss(loss));
  }

  function retry(): void {
    void session.retry();
    // A script can dig where the camera is not.
    const { x, y, tileWidth } = camera.locate(blown);
    if (x < 0 || y < 0 || x > innerWidth || y > innerHeight) camera.zoomTo(blown, tileWidth);
  }

  return (
    review && (
      <Verdict
        review={review}
        steps={steps}
        view={positions.whole}
        page={page}
        onPage={look}
        onRetry={retry}
      />
    )
  );
}
