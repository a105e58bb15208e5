import { isOver } from '../../core/game';
import type { Camera } from '../../core/surface';
import { MODES } from '../../modes';
import { bringIntoView } from '../../shell/field/framing';
import { useShell } from '../../shell/shell';
import { usePart } from '../../shell/use-part';
import { PauseButton, PauseSign } from '../../shell/views/pause';
import { Tools } from '../../shell/views/tools';
import { Button, IconButton } from '../../ui/buttons';
import { useResultDue } from '../../ui/hud/result-delay';
import { TimedCard } from '../../ui/hud/timed-card';
import { MenuButton, moodOf, TopBar } from '../../ui/hud/top-bar';
import { words } from '../../ui/words';
import { Chips } from './chips';
import type { SoloGame } from './game';
import { HintCard } from './hint-card';
import type { Presenter } from './presenter';
import { RunSummary } from './run-standing';
import { openNewGame } from './start-game';

export function SoloHud({ presenter }: { presenter: Presenter }) {
  const shell = useShell();
  const { session, hints, stage } = presenter;
  const text = words.value.hud;
  const solo = session.game.value;
  const view = solo.view.value;
  const isPaused = view.phase === 'paused';
  const { plan, endedRun } = solo.match.value;
  const togglePause = () => solo.togglePause();
  const askForHint = () => void hints.ask(solo);
  const onNewGame = () => openNewGame(shell, session);
  const isCrossed = isNearCards(stage.camera, hints.card.value?.cell, shell.settings.current.value.flagSide);

  function showAdvisedCell(card: DOMRect): void {
    const { cell, overlay } = hints.card.peek() ?? {};
    if (cell !== undefined) bringIntoView(stage.camera, cell, overlay?.clues, card);
  }

  return (
    <>
      <TopBar
        before={<MenuButton onClick={shell.openMenu} />}
        after={<PauseButton phase={view.phase} onToggle={togglePause} />}
        minesLeft={view.minesLeft}
        seconds={solo.seconds}
        mood={moodOf(view.phase, shell.input.isPressing.value)}
        onRestart={() => void session.restart()}
      >
        <Chips solo={solo} onNewGame={onNewGame} />
        {view.phase === 'ready' && shell.features.map(({ Chip }) => Chip && <Chip key={Chip} />)}
      </TopBar>
      <Tools>
        <IconButton
          icon="hint"
          label={text.hint}
          shortcut="H"
          disabled={isPaused || isOver(view)}
          onClick={askForHint}
        />
      </Tools>
      {isPaused && <PauseSign onResume={togglePause} />}
      <div class={isCrossed ? 'cards crossed' : 'cards'}>
        <HintCard
          advice={hints.card.value}
          view={view}
          onShown={showAdvisedCell}
          onNext={askForHint}
          onClose={() => hints.dismiss()}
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
      <ResultWhenDue key={solo} solo={solo} presenter={presenter} onNewGame={onNewGame} />
    </>
  );
}

function ResultWhenDue(props: { solo: SoloGame; presenter: Presenter; onNewGame: () => void }) {
  const summary = props.solo.summary.value;
  const part = usePart(summary && (() => import('./result/result')));
  const isDue = useResultDue(summary !== null);
  return part && summary && isDue ? <part.Result {...props} summary={summary} /> : null;
}

/** On a short screen the cards touch a fitted field's corner, so a hint about that corner crosses over. */
function isNearCards(camera: Camera, cell: number | undefined, flagSide: 'left' | 'right'): boolean {
  if (cell === undefined || !camera.save().fitted) return false;
  const { x, y } = camera.locate(cell);
  if (innerHeight > innerWidth) return y > innerHeight / 2;
  return flagSide === 'left' ? x > 0.66 * innerWidth : x < 0.34 * innerWidth;
}
