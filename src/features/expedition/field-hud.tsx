import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isOver } from '../../core/game';
import { fieldGearOf } from '../../packs/field-gear';
import type { Run } from '../../packs/run';
import { useShell } from '../../shell/shell';
import { PauseButton, PauseSign } from '../../shell/views/pause';
import { Tools } from '../../shell/views/tools';
import { useResultDue } from '../../ui/hud/result-delay';
import { faceMoodOf, MenuButton, TopBar } from '../../ui/hud/top-bar';
import { words } from '../../ui/words';
import type { ExpeditionField } from './field';
import { GearEffects } from './gear-effects/gear-effects';
import { FieldChips, FieldResult, ScanButton } from './screens/field';

interface FieldHudProps {
  field: ExpeditionField;
  run: Run;
  onMenu: () => void;
  onPause: () => void;
  onResultShown: () => void;
  onDone: () => void;
}

/** Until the returned function is called, a right click anywhere does this and nothing else. */
function takeRightClick(onRightClick: () => void): () => void {
  function take(event: PointerEvent): void {
    // A Mac's Ctrl+click is its right click.
    if (event.button !== 2 && !(event.button === 0 && event.ctrlKey)) return;
    event.stopPropagation();
    onRightClick();
  }
  addEventListener('pointerdown', take, true);
  return () => removeEventListener('pointerdown', take, true);
}

export function FieldHud({ field, run, onMenu, onPause, onResultShown, onDone }: FieldHudProps) {
  const { input, settings } = useShell();
  const { plan, outcome, scansLeft } = field;
  const gear = useMemo(() => fieldGearOf(run), [run]);
  const view = field.view.value;
  const isAiming = field.isAiming.value;
  const isResultDue = useResultDue(isOver(view));
  useLayoutEffect(() => {
    if (isResultDue) onResultShown();
  }, [isResultDue]);
  useLayoutEffect(() => (isAiming ? takeRightClick(() => field.toggleAim()) : undefined), [isAiming, field]);
  return (
    <>
      <GearEffects field={field} gear={gear} />
      <TopBar
        before={<MenuButton onClick={onMenu} />}
        after={<PauseButton phase={view.phase} onToggle={onPause} screen="large" />}
        view={view}
        hidesClock={settings.current.value.hideClock}
        seconds={field.seconds}
        mood={faceMoodOf(view.phase, input.isPressing.value)}
      >
        <FieldChips plan={plan} outcome={outcome} gear={gear} />
      </TopBar>
      <Tools pause={<PauseButton phase={view.phase} onToggle={onPause} screen="small" />}>
        {plan.scans > 0 && (
          <ScanButton
            detector={gear.detector}
            left={scansLeft}
            isAiming={isAiming}
            disabled={view.phase !== 'playing' || scansLeft === 0}
            onClick={() => field.toggleAim()}
          />
        )}
      </Tools>
      {view.phase === 'paused' && <PauseSign onResume={onPause} />}
      <div class="cards" role="status">
        {isAiming && <p class="panel card aim">{words.value.expedition.aim(plan.scan_area)}</p>}
      </div>
      {isResultDue && <FieldResult plan={plan} outcome={outcome} onDone={onDone} />}
    </>
  );
}
