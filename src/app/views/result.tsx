import { useEffect, useLayoutEffect } from 'preact/hooks';
import { counts, type Summary } from '../../core/summary';
import type { Match } from '../../formats/saved-game';
import { MODES } from '../../modes';
import { type FieldResult, totalScore } from '../../modes/mode';
import { finalLines } from '../../modes/score';
import { ATTEMPTS, bestTime } from '../../modes/speedrun';
import { TERRAINS, terrainName } from '../../terrains';
import { useResultDue } from '../../ui/result/delay';
import { Attempts, ScoreTable, SpeedFigures } from '../../ui/result/details';
import { ResultPanel } from '../../ui/result/panel';
import { Gains, UnlockCard } from '../../ui/result/rewards';
import { hudText } from '../../ui/text/hud';
import { language } from '../../ui/text/language';
import { formatTime } from '../../ui/text/numbers';
import { resultText } from '../../ui/text/result';
import { profile, terrain } from '../career';
import { newTerrain } from '../celebrate';
import { camera, previewOf } from '../display';
import { openScreen } from '../screens';
import { changeSettings } from '../settings';
import { share } from '../share';
import type { SoloGame } from '../solo/game';
import { fieldAfter, isPractice, levelOfMatch, resultsWith } from '../solo/match';
import { session } from '../solo/table';
import { watchReplay } from '../watch';
import { LossReview } from './loss-review';
import { NewGame } from './new-game';

export function Result({ solo }: { solo: SoloGame }) {
  const summary = solo.summary.value;
  const isDue = useResultDue(summary !== null);
  return summary && isDue ? <Panel solo={solo} summary={summary} /> : null;
}

function Panel({ solo, summary }: { solo: SoloGame; summary: Summary }) {
  const text = resultText.value;
  const match = solo.match.value;
  const { plan, id } = match;
  const { scored } = MODES[plan.mode];
  const results = resultsWith(match, summary);
  const isRunOver = fieldAfter(plan, results) === null;
  const holds = (kind: 'time' | 'score') =>
    profile.value.records.some((records) => records[kind]?.gameId === id);
  useLayoutEffect(() => camera.fit(), []);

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
  const onward = plan.mode === 'speedrun' ? text.nextAttempt : text.nextField;
  return (
    <ResultPanel
      summary={summary}
      score={scored ? solo.score : null}
      records={{ time: holds('time'), score: holds('score') }}
      next={isRunOver ? text.again : onward}
      details={details}
      onNext={() => void session.restart()}
      onNewGame={() => openScreen(NewGame)}
      onWatch={() => watchReplay(solo.host.record, terrain.value)}
      onShare={() => share(solo.host.record, plan.mode)}
    >
      <Unlock />
      <RunStanding match={match} results={results} isOver={isRunOver} />
      {!summary.won && <LossReview solo={solo} />}
      <Earnings solo={solo} />
    </ResultPanel>
  );
}

function RunStanding({ match, results, isOver }: { match: Match; results: FieldResult[]; isOver: boolean }) {
  const text = resultText.value;
  const best = bestTime(results);
  const ending = (standing: string) =>
    isOver && (
      <p>
        <b class="accent">{text.runOver}.</b> {standing}
      </p>
    );
  if (match.plan.mode === 'builder') return <>{ending(text.fieldsBuilt(results.length - 1))}</>;
  if (match.plan.mode !== 'speedrun') return null;
  return (
    <>
      {ending(best === null ? text.noWin : hudText.value.best(formatTime(best)))}
      <Attempts results={results} of={ATTEMPTS} best={best} />
    </>
  );
}

function Earnings({ solo }: { solo: SoloGame }) {
  const match = solo.match.value;
  const past = profile.value.recent.find(({ id }) => id === match.id);
  if (past) return <Gains xp={past.xp} rankPoints={past.rankPoints} totalXp={profile.value.xp} />;
  if (isPractice(match)) return <p class="note">{resultText.value.practice}</p>;
  return counts(solo.view.value) ? null : <p class="note">{resultText.value.tooShort}</p>;
}

/** Shown on one result panel, and then found in the profile. */
function Unlock() {
  const skin = TERRAINS.find(({ id }) => id === newTerrain.value);
  const forget = () => {
    newTerrain.value = null;
  };
  useEffect(() => forget, []);
  if (!skin) return null;
  const go = () => {
    changeSettings({ terrain: skin.id });
    forget();
  };
  return (
    <UnlockCard terrain={skin.id} name={terrainName(skin.id, language.value)} preview={previewOf} onGo={go} />
  );
}
