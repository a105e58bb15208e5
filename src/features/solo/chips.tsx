import { areaOf } from '../../core/grid';
import { DEFAULT_MODE, MODES } from '../../modes';
import { bestTime } from '../../modes/speedrun';
import { preventMouseFocus } from '../../ui/focus';
import { Chip } from '../../ui/hud/top-bar';
import { Icon } from '../../ui/icons';
import { formatSize, formatTime } from '../../ui/numbers';
import { words } from '../../ui/words';
import type { SoloGame } from './game';
import { GiftChip } from './gift-chip';
import { isPractice, levelOfMatch, resultsWith } from './match';

/** What game this is, and what its mode keeps count of. */
export function Chips({ solo, onNewGame }: { solo: SoloGame; onNewGame: () => void }) {
  const text = words.value.hud;
  const match = solo.match.value;
  const view = solo.view.value;
  const { mode, daily, mines } = match.plan;
  const { grade } = view.phase === 'ready' ? match.plan : match;
  const rules = MODES[mode];
  const level = levelOfMatch(match);
  const summary = solo.summary.value;
  const best = bestTime(summary ? resultsWith(match, summary) : match.results);
  const lanterns = rules.lanterns(areaOf(view) - view.mineCount);
  const number = match.results.length + (match.retry ? 0 : 1);
  const willBePractice = view.phase === 'ready' && solo.isOnLockedTerrain;

  const size = level === 'custom' ? formatSize(view) : words.value.levels[level];
  const name = mode === DEFAULT_MODE ? size : words.value.modes[mode][0];
  return (
    <>
      <button type="button" class="chip link minor" onMouseDown={preventMouseFocus} onClick={onNewGame}>
        <span class="visually-hidden">{words.value.newGame.title}: </span>
        {daily ? text.daily : name}
        <Icon name="right" />
      </button>
      {isPractice(match) || willBePractice ? (
        <Chip minor>{text.practice}</Chip>
      ) : (
        !match.noGuess && !mines && <Chip minor>{text.random}</Chip>
      )}
      {grade && !daily && <Chip minor>{text.grades[grade]}</Chip>}
      {rules.attempts !== null && <Chip minor>{text.attempt(number, rules.attempts)}</Chip>}
      {rules.attempts !== null && best !== null && <Chip minor>{text.best(formatTime(best))}</Chip>}
      {rules.grows && <Chip minor>{text.field(number)}</Chip>}
      {lanterns > 0 && <Chip>{text.lanterns(view.lanterns.length, lanterns)}</Chip>}
      {rules.giftEveryMs !== null && view.phase === 'playing' && (
        <GiftChip seconds={solo.giftSeconds.value} onWave={() => solo.host.waveOffGift()} />
      )}
    </>
  );
}
