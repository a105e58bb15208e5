import { isOver } from '../../core/game';
import { actionOf, type KeyAction } from '../../core/keys';
import type { Activity } from '../../shell/activities';
import type { Shell } from '../../shell/shell';
import { boundKeys } from '../../ui/key-names';
import { FieldHud } from './field-hud';
import { mapOf } from './map/journey';
import { MapScreen } from './map/map-screen';
import { focusCard, pressCard } from './screens/cards';
import { GearScreen } from './screens/gear';
import type { ShownRun } from './shown-run';
import { StoryHud } from './story-hud';

const FOCUS_STEPS: Partial<Record<KeyAction, number>> = { down: 1, right: 1, up: -1, left: -1 };

export function expeditionActivity(shell: Shell, shown: ShownRun, onNewRun: () => void): Activity {
  const { screens, openMenu } = shell;
  const currentField = () => shown.field.peek();
  const Gear = () => (
    <GearScreen inventory={shown.run.value.inventory} onPut={(thing, socket) => shown.put(thing, socket)} />
  );
  const openGear = () => shown.run.peek().pack.player !== '' && screens.open(Gear);
  const map = mapOf(shown.run.peek().pack);
  const openMap = () => screens.open(() => <MapScreen map={map} run={shown.run.value} />);

  function togglePause(): void {
    const field = currentField();
    if (field) field.togglePause();
    else openMenu();
  }

  function intercept(code: string, isRepeat: boolean): boolean {
    const field = currentField();
    const isEnter = !isRepeat && (code === 'Enter' || code === 'NumpadEnter');
    if (code === 'Escape' && field?.isAiming.peek()) {
      field.toggleAim();
      return true;
    }
    if (field) {
      const goesOn = isEnter && isOver(field.view.peek());
      if (goesOn) shown.finishField();
      return goesOn;
    }
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
    const action = actionOf(boundKeys.peek(), code);
    const step = action && FOCUS_STEPS[action];
    if (digit && !isRepeat) pressCard(Number(digit) - 1);
    else if (step) focusCard(step);
    else if (code === 'KeyI') openGear();
    else if (code === 'KeyR') openMap();
    else if (isEnter) shown.startField();
    else return false;
    return true;
  }

  const send: Activity['send'] = async (move) => currentField()?.send(move);
  return {
    Hud() {
      const field = shown.field.value;
      return field ? (
        <FieldHud
          key={field}
          field={field}
          run={shown.run.value}
          onResultShown={() => shown.fitField()}
          onMenu={openMenu}
          onPause={togglePause}
          onDone={() => shown.finishField()}
        />
      ) : (
        <StoryHud
          shown={shown}
          map={map}
          onMap={openMap}
          onMenu={openMenu}
          onGear={openGear}
          onAgain={onNewRun}
          onLeave={shell.activities.goHome}
        />
      );
    },
    enter: () => shown.open(),
    leave: () => shown.close(),
    timeMs: () => currentField()?.host.timeMs ?? 0,
    // Between fields the ground is only scenery.
    get send() {
      return shown.field.value ? send : undefined;
    },
    isFirstDigSafe: () => true,
    interrupt: () => currentField()?.host.pause(),
    resume: () => currentField()?.resume(),
    resumeIfInterrupted: () => currentField()?.resumeIfInterrupted(),
    commands: { pause: togglePause, hint: () => currentField()?.toggleAim() },
    intercept,
  };
}
