import { useEffect, useLayoutEffect } from 'preact/hooks';
import { isCountedGame, type Summary } from '../../../core/summary';
import { MODES } from '../../../modes';
import { hasRuns, totalScore } from '../../../modes/mode';
import { finalLines } from '../../../modes/score';
import { figuresOf } from '../../../progress/logged-game';
import { useShell } from '../../../shell/shell';
import { terrainName } from '../../../terrains';
import { language, words } from '../../../ui/words';
import type { SoloGame } from '../game';
import { fieldAfter, isDailyTry, isPractice, levelOfMatch, resultsWith } from '../match';
import type { Presenter } from '../presenter';
import { RunStanding } from '../run-standing';
import { AgainstBest, HeadingFor } from './against-best';
import { ScoreTable, SpeedFigures } from './details';
import { FieldGrade } from './field-grade';
import { IslandActions, LookRoundExit } from './island';
import { LossReview } from './loss-review';
import { ResultPanel } from './panel';
import { Gains, UnlockCard } from './rewards';

interface ResultProps {
  solo: SoloGame;
  summary: Summary;
  presenter: Presenter;
  onNewGame: () => void;
}

export function Result({ solo, summary, presenter, onNewGame }: ResultProps) {
  const { player, actions, features } = useShell();
  const text = words.value.result;
  const match = solo.match.value;
  const { plan, id } = match;
  const mode = MODES[plan.mode];
  const { scored } = mode;
  const results = resultsWith(match, summary);
  const isRunOver = fieldAfter(plan, results) === null;
  const holds = (kind: 'time' | 'score') =>
    player.profile.value.records.some((records) => records[kind]?.gameId === id);
  useLayoutEffect(() => presenter.onResultShown(solo), [solo]);

  const details = (
    <>
      <SpeedFigures summary={summary} />
      {scored && (
        <ScoreTable
          lines={finalLines(summary, levelOfMatch(match))}
          earlier={match.retry ? 0 : totalScore(match.results)}
        />
      )}
    </>
  );
  const recording = () => ({ ...solo.host.record, mode: plan.mode });
  const { daily } = plan;
  const dailyResult = isDailyTry(match)
    ? { won: summary.won, timeMs: summary.timeMs, ...figuresOf(summary) }
    : null;
  const onward = mode.attempts === null ? text.nextField : text.nextAttempt;
  return (
    <>
      <ResultPanel
        summary={summary}
        score={scored ? solo.score : null}
        records={{ time: holds('time'), score: holds('score') }}
        next={isRunOver ? text.again : onward}
        details={details}
        onNext={() => void presenter.session.restart()}
        onNewGame={onNewGame}
        onWatch={() => actions.watchReplay(recording(), player.terrain.value)}
        onReview={() =>
          actions.reviewGame({ recording: recording(), terrain: player.terrain.value, gameId: id })
        }
        onShare={() =>
          daily && dailyResult ? actions.shareDaily(daily, dailyResult) : actions.shareGame(recording())
        }
      >
        {summary.won ? (
          <AgainstBest match={match} summary={summary} />
        ) : (
          <HeadingFor match={match} summary={summary} />
        )}
        {daily &&
          features.map(
            ({ DailyResult }) =>
              DailyResult && <DailyResult key={DailyResult} day={daily} result={dailyResult} />,
          )}
        <Unlock />
        {hasRuns(mode) && <RunStanding mode={mode} results={results} isOver={isRunOver} />}
        {!summary.won && <LossReview solo={solo} presenter={presenter} />}
        <Earnings solo={solo} />
        <FieldGrade solo={solo} />
        {summary.won && <IslandActions solo={solo} presenter={presenter} />}
      </ResultPanel>
      {presenter.isLookingRound.value && <LookRoundExit presenter={presenter} />}
    </>
  );
}

function Earnings({ solo }: { solo: SoloGame }) {
  const { profile } = useShell().player;
  const match = solo.match.value;
  const past = profile.value.recent.find(({ id }) => id === match.id);
  if (past) return <Gains xp={past.xp} rankPoints={past.rankPoints} totalXp={profile.value.xp} />;
  if (isPractice(match)) return <p class="note">{words.value.result.practice}</p>;
  if (isCountedGame(solo.view.value)) return null;
  const { attempts, grows } = MODES[match.plan.mode];
  const isInRun = attempts !== null || (grows && match.results.length > 0);
  return <p class="note">{words.value.result[isInRun ? 'tooShortInRun' : 'tooShort']}</p>;
}

/** Shown on one result panel, and then found in the profile. */
function Unlock() {
  const { player, settings, picture } = useShell();
  const terrain = player.newTerrain.value;
  const forget = () => {
    player.newTerrain.value = null;
  };
  useEffect(() => forget, []);
  if (!terrain) return null;
  const go = () => {
    settings.change({ terrain });
    forget();
  };
  return (
    <UnlockCard
      terrain={terrain}
      name={terrainName(terrain, language.value)}
      preview={picture.previewOf}
      onGo={go}
    />
  );
}
