import { useEffect, useLayoutEffect } from 'preact/hooks';
import { counts, type Summary } from '../../../core/summary';
import { MODES } from '../../../modes';
import { hasRuns, totalScore } from '../../../modes/mode';
import { finalLines } from '../../../modes/score';
import { camera, previewOf } from '../../../shell/display/open-display';
import { NewGame } from '../../../shell/old/new-game';
import { share } from '../../../shell/old/share';
import { profile, terrain } from '../../../shell/player';
import { newTerrain } from '../../../shell/reward-toasts';
import { openScreen } from '../../../shell/screens';
import { changeSettings } from '../../../shell/settings';
import { TERRAINS, terrainName } from '../../../terrains';
import { useResultDue } from '../../../ui/hud/result-delay';
import { language, words } from '../../../ui/words';
import { watchReplay } from '../../replay/replay-player';
import type { SoloGame } from '../game';
import { fieldAfter, isPractice, levelOfMatch, resultsWith } from '../match';
import { session } from '../presenter';
import { RunStanding } from '../run-standing';
import { ScoreTable, SpeedFigures } from './details';
import { LossReview } from './loss-review';
import { ResultPanel } from './panel';
import { Gains, UnlockCard } from './rewards';

export function Result({ solo }: { solo: SoloGame }) {
  const summary = solo.summary.value;
  const isDue = useResultDue(summary !== null);
  return summary && isDue ? <Panel solo={solo} summary={summary} /> : null;
}

function Panel({ solo, summary }: { solo: SoloGame; summary: Summary }) {
  const text = words.value.result;
  const match = solo.match.value;
  const { plan, id } = match;
  const mode = MODES[plan.mode];
  const { scored } = mode;
  const results = resultsWith(match, summary);
  const isRunOver = fieldAfter(plan, results) === null;
  const holds = (kind: 'time' | 'score') =>
    profile.value.records.some((records) => records[kind]?.gameId === id);
  useLayoutEffect(() => {
    solo.noteResultSeen();
    camera.fit();
  }, [solo]);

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
  const onward = mode.attempts === null ? text.nextField : text.nextAttempt;
  return (
    <ResultPanel
      summary={summary}
      score={scored ? solo.score : null}
      records={{ time: holds('time'), score: holds('score') }}
      next={isRunOver ? text.again : onward}
      details={details}
      onNext={() => void session.restart()}
      onNewGame={() => openScreen(NewGame)}
      onWatch={() => watchReplay({ ...solo.host.record, mode: plan.mode }, terrain.value)}
      onShare={() => share(solo.host.record, plan.mode)}
    >
      <Unlock />
      {hasRuns(mode) && <RunStanding mode={mode} results={results} isOver={isRunOver} />}
      {!summary.won && <LossReview solo={solo} />}
      <Earnings solo={solo} />
    </ResultPanel>
  );
}

function Earnings({ solo }: { solo: SoloGame }) {
  const match = solo.match.value;
  const past = profile.value.recent.find(({ id }) => id === match.id);
  if (past) return <Gains xp={past.xp} rankPoints={past.rankPoints} totalXp={profile.value.xp} />;
  if (isPractice(match)) return <p class="note">{words.value.result.practice}</p>;
  if (counts(solo.view.value)) return null;
  const { attempts, grows } = MODES[match.plan.mode];
  const isInRun = attempts !== null || (grows && match.results.length > 0);
  return <p class="note">{words.value.result[isInRun ? 'tooShortInRun' : 'tooShort']}</p>;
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
