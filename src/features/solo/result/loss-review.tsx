import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useShell } from '../../../shell/shell';
import type { ReviewWithLight } from '../../../solver/review';
import type { SoloGame } from '../game';
import type { Presenter } from '../presenter';
import { lossOf, stepsOf } from './loss';
import { LossPresenter } from './loss-presenter';
import { type ReviewPage, Verdict } from './verdict';

/** Judges a loss by what could be known a move earlier, and can turn the field back to that moment. */
export function LossReview({ solo, presenter }: { solo: SoloGame; presenter: Presenter }) {
  const { solver } = useShell();
  const end = solo.view.value;
  const loss = useMemo(() => lossOf(solo.host.record, end), [solo, end]);
  const onStage = useMemo(() => new LossPresenter(presenter, loss), [presenter, loss]);
  const [review, setReview] = useState<ReviewWithLight | null>(null);
  const steps = useMemo(() => (review ? stepsOf(loss, review) : []), [loss, review]);
  const [page, setPage] = useState<ReviewPage>('end');
  const { positions, blown } = loss;

  useEffect(() => {
    const cancel = new AbortController();
    void solver.solve('review', { positions, cell: blown }, cancel.signal).then(setReview);
    return () => cancel.abort();
  }, [positions, blown]);

  useLayoutEffect(
    () => (review ? onStage.mark(review, steps, page) : undefined),
    [onStage, review, steps, page],
  );

  function changePage(next: ReviewPage): void {
    setPage(next);
    onStage.changePage(page, next);
  }

  useLayoutEffect(() => {
    presenter.closeLossReview.value = page === 'end' ? undefined : () => changePage('end');
    return () => void (presenter.closeLossReview.value = undefined);
  }, [onStage, page]);

  return (
    review && (
      <Verdict
        review={review}
        steps={steps}
        view={positions.whole}
        page={page}
        onPage={changePage}
        onRetry={() => onStage.retry()}
      />
    )
  );
}
