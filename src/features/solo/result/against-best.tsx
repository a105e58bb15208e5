import type { Summary } from '../../../core/summary';
import type { Match } from '../../../formats/saved-game';
import { MODES } from '../../../modes';
import { marginOf, projectedTime } from '../../../progress/pace';
import { sameCategory } from '../../../progress/profile';
import { useShell } from '../../../shell/shell';
import { formatNumber, formatTime } from '../../../ui/numbers';
import { words } from '../../../ui/words';

/** The time that a lost game was heading for. A retry's clock has run on through a loss, so it has none. */
export function HeadingFor({ match, summary }: { match: Match; summary: Summary }) {
  const ms = match.retry ? null : projectedTime(summary);
  return ms === null ? null : <p class="note pace">{words.value.pace.headingFor(formatTime(ms))}</p>;
}

/** By how much a win beat or missed the best time, if it could have set one. */
export function AgainstBest({ match, summary }: { match: Match; summary: Summary }) {
  const text = words.value.pace;
  const { recent, records } = useShell().player.profile.value;
  const game = recent.find(({ id }) => id === match.id);
  const hasGrown = MODES[match.plan.mode].grows && match.results.length > 0;
  if (!game || hasGrown || summary.tally.hints > 0) return null;
  const record = records.find((one) => sameCategory(one, game))?.time;
  const best = record?.gameId === game.id ? record.beat : record?.value;
  if (best === undefined) return null;
  const margin = marginOf(game.timeMs, best);
  const size = Math.abs(margin);
  const amount = size < 60_000 ? text.seconds(formatNumber(size / 1000, 2)) : formatTime(size);
  const say = margin < 0 ? text.faster : text.slower;
  return (
    <p class={margin < 0 ? 'note pace accent' : 'note pace'}>
      {margin === 0 ? text.equal(formatTime(best)) : say(amount, formatTime(best))}
    </p>
  );
}
