import { isOver } from '../../core/game';
import { areaOf } from '../../core/grid';
import { MODES } from '../../modes';
import { bestTime } from '../../modes/speedrun';
import { Button, IconButton, keepFocus } from '../../ui/buttons';
import { GiftChip } from '../../ui/hud/gift-chip';
import { HintCard } from '../../ui/hud/hint-card';
import { TimedCard } from '../../ui/hud/timed-card';
import { Chip, MenuButton, moodOf, TopBar } from '../../ui/hud/top-bar';
import { Icon } from '../../ui/icons';
import { RunSummary } from '../../ui/result/run';
import { formatSize, formatTime } from '../../ui/text/numbers';
import { words } from '../../ui/words';
import { isPressing } from '../controls';
import { camera } from '../display';
import { bringIntoView } from '../field/framing';
import { LessonOffer } from '../lesson/activity';
import { openScreen, screens } from '../screens';
import { settings } from '../settings';
import { advice, askForHint, dismissHint } from '../solo/advice';
import type { SoloGame } from '../solo/game';
import { isPractice, levelOfMatch, resultsWith } from '../solo/match';
import { game, session, togglePause } from '../solo/table';
import { Menu } from './menu';
import { NewGame } from './new-game';
import { PauseButton, PauseSign } from './pause';
import { Result } from './result';
import { Tools } from './tools';

export function SoloHud() {
  const text = words.value.hud;
  const solo = game.value;
  const view = solo.view.value;
  const isPaused = view.phase === 'paused';
  const { plan, endedRun } = solo.match.value;
  return (
    <>
      <TopBar
        before={<MenuButton onClick={() => openScreen(Menu)} />}
        after={<PauseButton phase={view.phase} onToggle={togglePause} />}
        minesLeft={view.minesLeft}
        seconds={solo.seconds}
        mood={moodOf(view.phase, isPressing.value)}
        onRestart={() => void session.restart()}
      >
        <Chips solo={solo} />
        {view.phase === 'ready' && <LessonOffer />}
      </TopBar>
      <Tools>
        <IconButton
          icon="hint"
          label={text.hint}
          shortcut="H"
          disabled={isPaused || isOver(view)}
          onClick={() => void askForHint()}
        />
      </Tools>
      {isPaused && screens.value.length === 0 && <PauseSign onResume={togglePause} />}
      <div class={isNearCards(advice.value?.cell) ? 'cards crossed' : 'cards'}>
        <HintCard
          advice={advice.value}
          view={view}
          onShown={showAdvisedCell}
          onNext={() => void askForHint()}
          onClose={dismissHint}
        />
        <div role="status">
          {endedRun && view.tally.clicks === 0 && (
            <RunSummary mode={MODES[plan.mode]} results={endedRun} onClose={() => session.forgetEndedRun()} />
          )}
          {session.abandoned.value && (
            <TimedCard>
              <p>{text.abandoned}</p>
              <Button icon="undo" kind="primary" onClick={() => session.undo()}>
                {text.undo}
              </Button>
            </TimedCard>
          )}
        </div>
      </div>
      <Result key={solo} solo={solo} />
    </>
  );
}

function showAdvisedCell(card: DOMRect): void {
  const { cell, overlay } = advice.peek() ?? {};
  if (cell !== undefined) bringIntoView(cell, overlay?.clues, card);
}

/** On a short screen the cards touch a fitted field's corner, so a hint about that corner crosses over. */
function isNearCards(cell: number | undefined): boolean {
  if (cell === undefined || !camera.save().fitted) return false;
  const { x, y } = camera.locate(cell);
  if (innerHeight > innerWidth) return y > innerHeight / 2;
  return settings.value.flagSide === 'left' ? x > 0.66 * innerWidth : x < 0.34 * innerWidth;
}

/** What game this is, and what its mode keeps count of. */
function Chips({ solo }: { solo: SoloGame }) {
  const text = words.value.hud;
  const match = solo.match.value;
  const view = solo.view.value;
  const { mode, daily, mines } = match.plan;
  const rules = MODES[mode];
  const level = levelOfMatch(match);
  const summary = solo.summary.value;
  const best = bestTime(summary ? resultsWith(match, summary) : match.results);
  const lanterns = rules.lanterns(areaOf(view) - view.mineCount);
  const number = match.results.length + (match.retry ? 0 : 1);
  const willBePractice = view.phase === 'ready' && solo.isOnLockedGround;

  const size = level === 'custom' ? formatSize(view) : words.value.levels[level];
  const name = mode === 'classic' ? size : words.value.modes[mode][0];
  return (
    <>
      <button type="button" class="chip link" onMouseDown={keepFocus} onClick={() => openScreen(NewGame)}>
        <span class="unseen">{words.value.newGame.title}: </span>
        {daily ? text.daily : name}
        <Icon name="right" />
      </button>
      {isPractice(match) || willBePractice ? (
        <Chip>{text.practice}</Chip>
      ) : (
        !match.noGuess && !mines && <Chip>{text.random}</Chip>
      )}
      {rules.attempts !== null && <Chip>{text.attempt(number, rules.attempts)}</Chip>}
      {rules.attempts !== null && best !== null && <Chip>{text.best(formatTime(best))}</Chip>}
      {rules.grows && <Chip>{text.field(number)}</Chip>}
      {lanterns > 0 && <Chip>{text.lanterns(view.lanterns.length, lanterns)}</Chip>}
      {rules.scored && (view.phase !== 'ready' || solo.score > 0) && <Chip>{text.points(solo.score)}</Chip>}
      {rules.giftEveryMs !== null && view.phase === 'playing' && (
        <GiftChip seconds={solo.giftSeconds.value} onWave={() => solo.host.waveOffGift()} />
      )}
    </>
  );
}
