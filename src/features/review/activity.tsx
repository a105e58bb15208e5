import { signal } from '@preact/signals';
import type { Move } from '../../core/game';
import type { Activity } from '../../shell/activities';
import type { ReviewedGame } from '../../shell/feature';
import { useOverlay } from '../../shell/practice/use-overlay';
import type { Shell } from '../../shell/shell';
import type { StageAccess } from '../../shell/stage-access';
import { keepViewedGame } from '../../shell/viewed-game';
import { ViewerBar } from '../../shell/views/viewer-bar';
import { words } from '../../ui/words';
import { ReviewPages, SUMMARY } from './pages';
import { ReviewCard } from './review-card';
import { type JudgeTurns, missedPatterns, reviewGame } from './review-game';

const PAGE_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Enter: 1, Space: 1 };

export function reviewActivity(
  { activities, solver, games, input }: Shell,
  stage: StageAccess,
  reviewed: ReviewedGame,
  judgeUntil: (signal: AbortSignal) => JudgeTurns,
  firstPage = SUMMARY,
): Activity {
  const { recording, terrain, gameId, back } = reviewed;
  const pages = new ReviewPages(solver, stage, reviewed);
  const share = signal(0);
  const leaving = new AbortController();
  const leave = back ?? activities.goHome;
  const endTry = () => pages.show();
  const send = async (move: Move) => pages.exercise.peek()?.send(move);

  async function work(): Promise<void> {
    const review = await reviewGame(recording, judgeUntil(leaving.signal), (done) => (share.value = done));
    pages.review.value = review;
    if (firstPage !== SUMMARY) pages.show(firstPage);
    if (gameId) await (await games.open()).addPatterns(gameId, missedPatterns(review));
  }

  return {
    Hud() {
      useOverlay(stage, pages.overlay.value);
      return (
        <>
          <ViewerBar title={words.value.review.title} />
          <ReviewCard pages={pages} log={recording.log} share={share.value} onCancel={leave} />
        </>
      );
    },
    enter() {
      input.flagging.value = false;
      pages.show();
      void work();
    },
    leave() {
      leaving.abort();
      keepViewedGame('review', null);
    },
    interrupt() {
      const place = pages.review.peek() ? pages.page.peek() : firstPage;
      keepViewedGame('review', { recording, terrain, gameId, place });
    },
    timeMs: () => recording.log[pages.moment.peek()?.entry ?? recording.log.length - 1]?.at ?? 0,
    get send() {
      return pages.exercise.value ? send : undefined;
    },
    get back() {
      return pages.exercise.value ? endTry : back;
    },
    commands: { pause: () => (pages.exercise.peek() ? endTry() : leave()) },
    intercept(code) {
      const by = pages.exercise.peek() ? undefined : PAGE_KEYS[code];
      if (by) pages.turn(by);
      return by !== undefined;
    },
  };
}
