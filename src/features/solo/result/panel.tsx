import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Summary } from '../../../core/summary';
import { Button, IconButton } from '../../../ui/buttons';
import { useFocusOnMainButton } from '../../../ui/focus';
import { useInset } from '../../../ui/insets';
import { formatNumber, formatTime } from '../../../ui/numbers';
import { Stats } from '../../../ui/stats';
import { words } from '../../../ui/words';

interface ResultPanelProps {
  summary: Summary;
  /** Null in a mode with no points. */
  score: number | null;
  records: { time: boolean; score: boolean };
  /** What the main button starts. */
  next: string;
  details: ComponentChildren;
  children: ComponentChildren;
  onNext: () => void;
  onNewGame: () => void;
  onWatch: () => void;
  onReview: () => void;
  onShare: () => void;
}

/** It covers one edge, and the camera fits the finished field into the rest. */
export function ResultPanel({ summary, score, records, next, details, children, ...on }: ResultPanelProps) {
  const text = words.value.result;
  const [hasDetails, setDetails] = useState(matchMedia('(min-width: 900px) and (min-height: 700px)').matches);
  const ref = useInset();
  useFocusOnMainButton(ref);
  const isAsked = useRef(false);
  useLayoutEffect(() => {
    // In a short panel they would open out of sight.
    if (isAsked.current) ref.current?.querySelector('.stats.small')?.scrollIntoView();
  }, [ref, hasDetails]);
  function toggleDetails(): void {
    isAsked.current = true;
    setDetails(!hasDetails);
  }
  const figure = (value: string, isRecord: boolean) => (
    <>
      {value} {isRecord && <mark>{text.record}</mark>}
    </>
  );
  const stats: [string, ComponentChildren][] = [
    [text.time, figure(formatTime(summary.timeMs), records.time)],
  ];
  if (score !== null) stats.push([text.score, figure(formatNumber(score), records.score)]);
  if (!summary.won) stats.push([text.cleared, `${Math.floor(summary.opened * 100)}%`]);

  return (
    <section class={`panel result ${summary.won ? 'won' : 'lost'}`} aria-labelledby="result-title" ref={ref}>
      <div class="screen-head">
        <h2 id="result-title">{summary.won ? text.won : text.lost}</h2>
        <IconButton icon="film" kind="quiet" label={text.watch} onClick={on.onWatch} />
        <IconButton icon="share" kind="quiet" label={words.value.hud.share} onClick={on.onShare} />
        <IconButton
          icon="list"
          kind="quiet"
          label={text.details}
          pressed={hasDetails}
          onClick={toggleDetails}
        />
      </div>
      <div class="screen-body" role="group" aria-labelledby="result-title" tabIndex={0} data-scrolls>
        <Stats items={stats} kind={records.time || records.score ? 'with-record' : ''} />
        {children}
        {hasDetails && details}
      </div>
      <div class="screen-foot">
        <IconButton icon="search" label={words.value.review.title} onClick={on.onReview} />
        <Button onClick={on.onNewGame}>{text.newGame}</Button>
        <Button kind="primary" onClick={on.onNext}>
          {next}
        </Button>
      </div>
    </section>
  );
}
