import { Button, IconButton } from '../../ui/buttons';
import { MenuButton } from '../../ui/hud/top-bar';
import { words } from '../../ui/words';
import { adviceFor } from './gear-advice';
import type { PackMap } from './map/journey';
import { RouteStrip } from './map/strip';
import { SceneCanvas } from './scene/scene-canvas';
import { Briefing } from './screens/briefing';
import { Cards } from './screens/cards';
import { ScoreAndBestRuns } from './screens/packs';
import { GearButton, StatusBar, Story } from './screens/story';
import type { ShownRun } from './shown-run';

interface StoryHudProps {
  shown: ShownRun;
  map: PackMap;
  onMap: () => void;
  onMenu: () => void;
  onGear: () => void;
  onAgain: () => void;
  onLeave: () => void;
}

/** A run between its minefields. */
export function StoryHud({ shown, map, onMap, onMenu, onGear, onAgain, onLeave }: StoryHudProps) {
  const text = words.value.expedition;
  const run = shown.run.value;
  const { node, blocker, plan } = run;
  const isEnd = node.kind === 'end';
  const gear = run.pack.player !== '' && !isEnd && (
    <GearButton inventory={run.inventory} isMain={blocker === 'gear'} onClick={onGear} />
  );
  // Where the bag holds something to wear, giving up is not worth offering.
  const isStopped =
    isEnd || (blocker !== null && (blocker !== 'gear' || adviceFor(run.inventory).fittings.length === 0));
  // Alone it is not worth a row, which a scene or one more card can use.
  const isGearOnTop = !plan && !blocker;
  const top = (
    <>
      <RouteStrip map={map} run={run} onClick={onMap} />
      {isGearOnTop && gear}
    </>
  );
  const footer = (
    <>
      {!isGearOnTop && gear}
      {plan && (
        <Button icon="play" kind="primary" onClick={() => shown.startField()}>
          {text.startField}
        </Button>
      )}
      {isEnd && <Button onClick={onLeave}>{text.leave}</Button>}
      {isStopped && (
        <Button kind={blocker === 'gear' ? '' : 'primary'} onClick={onAgain}>
          {text.newRun}
        </Button>
      )}
    </>
  );
  return (
    <>
      <SceneCanvas staging={shown.timeline.staging} />
      <StatusBar
        run={run}
        before={<MenuButton onClick={onMenu} />}
        after={<IconButton icon="close" label={text.leave} onClick={onLeave} />}
      />
      <Story run={run} top={top} footer={footer}>
        {node.kind === 'choice' && (
          <Cards key={run.nodeId} run={run} onChoose={(edge) => shown.choose(edge)} />
        )}
        {plan && <Briefing run={run} plan={plan} />}
        {blocker && <p class={blocker === 'gear' ? 'accent' : 'problem'}>{text.blockers[blocker]}</p>}
        {isEnd && <ScoreAndBestRuns packRecords={shown.store.recordsOf(shown.key)} run={run} />}
      </Story>
    </>
  );
}
