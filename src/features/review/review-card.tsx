import type { ComponentChildren } from 'preact';
import { sightOf } from '../../core/game';
import type { LogEntry } from '../../core/record';
import { Tile, type View } from '../../core/view';
import { describePattern, describeProof, describeShared } from '../../shell/field/describe-proof';
import { PracticeCard } from '../../shell/practice/card';
import type { Exercise } from '../../shell/practice/exercise';
import { MissButton, MissText } from '../../shell/practice/miss';
import { useShell } from '../../shell/shell';
import { Button, IconButton } from '../../ui/buttons';
import { describePlace } from '../../ui/field/describe';
import { Meter } from '../../ui/meter';
import { formatClock, formatNumber, formatRisk } from '../../ui/numbers';
import { words } from '../../ui/words';
import type { ReviewPages } from './pages';
import type { GameReview, Moment } from './review-game';

interface ReviewCardProps {
  pages: ReviewPages;
  log: readonly LogEntry[];
  /** How much of the review is done. */
  share: number;
  onCancel: () => void;
}

/** A card's words and its buttons. */
type Content = [ComponentChildren, ComponentChildren];

function summaryOf(pages: ReviewPages, { counts, moments }: GameReview, onWeak: () => void): Content {
  const text = words.value.review;
  const pauses = moments.filter(({ pauseMs }) => pauseMs > 0).length;
  const lines = Object.entries({ ...counts, pauses }) as [keyof typeof text.counts, number][];
  return [
    lines
      .filter(([name, count]) => count > 0 || name === 'guess' || name === 'proven')
      .map(([name, count]) => (
        <span key={name} class="tally">
          {text.counts[name]} <b>{formatNumber(count)}</b>
        </span>
      )),
    <>
      <Button onClick={onWeak}>{text.weak}</Button>
      {moments.length > 0 && (
        <Button kind="primary" onClick={() => pages.turn(1)}>
          {text.goThrough}
        </Button>
      )}
    </>,
  ];
}

function momentOf(pages: ReviewPages, moment: Moment, at: number, view: View): Content {
  const { review: text, hints } = words.value;
  const { verdict, cell, risk, safe, step, pauseMs } = moment;
  const isGuess = verdict === 'guess' || verdict === 'forced';
  const sentences = [
    isGuess && (risk === 1 ? text.wasMine : text.risk(formatRisk(risk))),
    safe ? text.wasSafe : verdict !== 'unknown' && text.nothingSafe,
  ];
  const reasons = step && [
    describeProof(step, step.kind === 'mine'),
    step.kind === 'safe' && step.mines.some((mine) => view.tiles[mine] !== Tile.flag) && hints.knownMines,
    !step.clues.every(sightOf(pages.game.value)) && hints.neededLight,
  ];
  const pause = pauseMs > 0 && text.pause(formatNumber(pauseMs / 1000, 1));
  const place = `${pages.page.value + 1}/${pages.review.value?.moments.length}`;
  const heading = [place, formatClock(Math.floor(at / 1000)), pause, verdict === 'guess' && text.guess];
  return [
    <>
      <b class="accent">{heading.filter(Boolean).join(' · ')}</b> {sentences.filter(Boolean).join(' ')}
      {step && <b> {describePattern(step.pattern)}. </b>}
      {reasons?.filter(Boolean).join(' ')}
      <span class="visually-hidden">
        {' '}
        {describePlace(view, safe?.cell ?? cell)}. {describeShared(view, step?.pattern)}
      </span>
    </>,
    <>
      <IconButton icon="left" label={text.previous} onClick={() => pages.turn(-1)} />
      <Button icon="undo" disabled={!safe} onClick={() => pages.tryAgain()}>
        {text.tryAgain}
      </Button>
      <IconButton icon="right" kind="primary" label={hints.next} onClick={() => pages.turn(1)} />
    </>,
  ];
}

function tryOf(pages: ReviewPages, exercise: Exercise): Content {
  const text = words.value.review;
  const [miss, isSolved] = [exercise.miss.value, pages.isSolved.value];
  if (miss) return [<MissText key="miss" miss={miss} />, <MissButton key="miss" exercise={exercise} />];
  return [
    isSolved ? text.solved : text.task,
    <Button key="back" kind={isSolved ? 'primary' : ''} onClick={() => pages.show()}>
      {text.back}
    </Button>,
  ];
}

export function ReviewCard({ pages, log, share, onCancel }: ReviewCardProps) {
  const { actions, picture } = useShell();
  const [review, moment, exercise] = [pages.review.value, pages.moment.value, pages.exercise.value];
  const { working } = words.value.review;

  function contentOf(): Content {
    if (exercise) return tryOf(pages, exercise);
    if (moment) return momentOf(pages, moment, log[moment.entry]?.at ?? 0, picture.view.value);
    if (review) return summaryOf(pages, review, actions.showWeakPatterns);
    return [
      <>
        {working} <Meter label={working} done={share} goal={1} />
      </>,
      <Button key="cancel" onClick={onCancel}>
        {words.value.storage.cancel}
      </Button>,
    ];
  }
  const [text, buttons] = contentOf();
  return (
    <PracticeCard
      state={`${!review} ${pages.isSolved.value} ${exercise?.miss.value?.cell}`}
      buttons={buttons}
    >
      {text}
    </PracticeCard>
  );
}
