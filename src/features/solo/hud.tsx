import { Fragment } from 'preact';
import { isOver } from '../../core/game';
import { MODES } from '../../modes';
import { useShell } from '../../shell/shell';
import { usePart } from '../../shell/use-part';
import { PauseButton, PauseSign } from '../../shell/views/pause';
import { Tools } from '../../shell/views/tools';
import { Button, IconButton } from '../../ui/buttons';
import { useResultDue } from '../../ui/hud/result-delay';
import { TimedCard } from '../../ui/hud/timed-card';
import { faceMoodOf, MenuButton, TopBar } from '../../ui/hud/top-bar';
import { words } from '../../ui/words';
import { Chips } from './chips';
import type { SoloGame } from './game';
import { HintCard } from './hint-card';
import { useHintPlacement } from './hint-placement';
import type { Presenter } from './presenter';
import { QuickOffer } from './quick-offer';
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
  const hasCard = Boolean(hints.card.value ?? session.abandoned.value ?? endedRun);
  const cards = useHintPlacement(stage.camera, view, hints.card.value?.overlay);

  return (
    <>
      <TopBar
        before={<MenuButton onClick={shell.openMenu} />}
        after={<PauseButton phase={view.phase} onToggle={togglePause} screen="large" />}
        view={view}
        score={MODES[plan.mode].scored ? solo.score : undefined}
        hidesClock={shell.settings.current.value.hideClock}
        seconds={solo.seconds}
        mood={faceMoodOf(view.phase, shell.input.isPressing.value)}
        onRestart={() => void session.restart()}
      >
        <Chips solo={solo} onNewGame={onNewGame} />
        {view.phase === 'ready' && shell.features.map(({ Chip }) => Chip && <Chip key={Chip} />)}
      </TopBar>
      <Tools pause={<PauseButton phase={view.phase} onToggle={togglePause} screen="small" />}>
        <IconButton
          icon="hint"
          label={text.hint}
          shortcut="hint"
          disabled={isPaused || isOver(view)}
          onClick={askForHint}
        />
      </Tools>
      {isPaused && <PauseSign onResume={togglePause} />}
      <div class="cards" ref={cards}>
        <HintCard
          hintStep={hints.card.value}
          view={view}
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
      <Fragment key={solo}>
        <QuickOffer view={view} hasOtherCard={hasCard} />
        <ResultWhenDue solo={solo} presenter={presenter} onNewGame={onNewGame} />
      </Fragment>
    </>
  );
}

function ResultWhenDue(props: { solo: SoloGame; presenter: Presenter; onNewGame: () => void }) {
  const summary = props.solo.summary.value;
  const part = usePart(summary && (() => import('./result/result')));
  const isDue = useResultDue(summary !== null);
  return part && summary && isDue ? <part.Result {...props} summary={summary} /> : null;
}
