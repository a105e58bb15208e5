import { isOver } from '../../core/game';
import { areaOf } from '../../core/grid';
import { MODES } from '../../modes';
import { bestTime } from '../../modes/speedrun';
import { isPressing } from '../../shell/controls';
import { camera } from '../../shell/display/open-display';
import { bringIntoView } from '../../shell/field/framing';
import { Menu } from '../../shell/old/menu';
import { NewGame } from '../../shell/old/new-game';
import { openScreen, screens } from '../../shell/screens';
import { settings } from '../../shell/settings';
import { PauseButton, PauseSign } from '../../shell/views/pause';
import { Tools } from '../../shell/views/tools';
import { Button, IconButton, keepFocus } from '../../ui/buttons';
import { TimedCard } from '../../ui/hud/timed-card';
import { Chip, MenuButton, moodOf, TopBar } from '../../ui/hud/top-bar';
import { Icon } from '../../ui/icons';
import { formatSize, formatTime } from '../../ui/numbers';
import { words } from '../../ui/words';
import { LessonOffer } from '../learn/lesson';
import type { SoloGame } from './game';
import { GiftChip } from './gift-chip';
import { HintCard } from './hint-card';
import { advice, askForHint, dismissHint } from './hints';
import { isPractice, levelOfMatch, resultsWith } from './match';
import { game, session, togglePause } from './presenter';
import { Result } from './result/result';
import { RunSummary } from './run-standing';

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
