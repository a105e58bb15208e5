import { isOver } from '../../core/game';
import { type Activity, activity, goHome, show } from '../../shell/activities';
import { closeAllScreens, closeScreen, openScreen } from '../../shell/screens';
import { ask } from './confirm';
import { FieldHud } from './field-hud';
import { focusCard, pressCard } from './screens/cards';
import { GearScreen } from './screens/gear';
import { beginRun, Campaign } from './shown-run';
import { isUnderWay, markShown, packOf, savedRun } from './store';
import { StoryHud } from './story-hud';

const FOCUS_STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowRight: 1,
  KeyS: 1,
  KeyD: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
  KeyW: -1,
  KeyA: -1,
};

let openMenu = () => {};
let shown: { key: string; activity: Activity } | null = null;

const shownKey = (): string | null => (activity.value === shown?.activity ? shown.key : null);

/** The menu lists the campaign, so the campaign cannot import the menu and is told of it. */
export function setUpExpedition(menu: () => void): void {
  openMenu = menu;
  activity.subscribe((current) => current && markShown(shownKey()));
}

/** Shows a pack's saved run, or with `isFresh` a new one. False if the pack is gone. */
export function showRun(key: string, isFresh = false): boolean {
  const pack = packOf(key);
  if (!pack) return false;
  // The run on show must have saved its field before anything reads or replaces the save.
  if (shownKey() !== null) show(null);
  if (isFresh || !savedRun(key)) beginRun(key, pack);
  const saved = savedRun(key);
  if (!saved) return false;
  shown = { key, activity: activityOf(new Campaign(key, pack, saved)) };
  show(shown.activity);
  closeAllScreens();
  return true;
}

/** It asks first if that would end a run under way. */
export function startNewRun(key: string): void {
  const begin = () => void showRun(key, true);
  if (isUnderWay(key)) ask('startOver', begin);
  else begin();
}

function activityOf(campaign: Campaign): Activity {
  const sortie = () => campaign.sortie.peek();
  const Gear = () => (
    <GearScreen
      inventory={campaign.run.value.inventory}
      onPut={(thing, socket) => campaign.put(thing, socket)}
      onClose={closeScreen}
    />
  );
  const openGear = () => campaign.run.peek().pack.player !== '' && openScreen(Gear);

  function togglePause(): void {
    const field = sortie();
    if (field) field.togglePause();
    else openMenu();
  }

  function intercept(code: string, isRepeat: boolean): boolean {
    const field = sortie();
    const isEnter = !isRepeat && (code === 'Enter' || code === 'NumpadEnter');
    if (code === 'Escape' && field?.isAiming.peek()) {
      field.toggleAim();
      return true;
    }
    if (field) {
      const goesOn = isEnter && isOver(field.view.peek());
      if (goesOn) campaign.finishField();
      return goesOn;
    }
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1];
    const step = FOCUS_STEPS[code];
    if (digit && !isRepeat) pressCard(Number(digit) - 1);
    else if (step) focusCard(step);
    else if (code === 'KeyI') openGear();
    else if (isEnter) campaign.startField();
    else return false;
    return true;
  }

  const send: Activity['send'] = async (move) => sortie()?.send(move);
  return {
    Hud() {
      const field = campaign.sortie.value;
      return field ? (
        <FieldHud
          key={field}
          sortie={field}
          onMenu={openMenu}
          onPause={togglePause}
          onDone={() => campaign.finishField()}
        />
      ) : (
        <StoryHud
          campaign={campaign}
          onMenu={openMenu}
          onGear={openGear}
          onAgain={() => startNewRun(campaign.key)}
          onLeave={goHome}
        />
      );
    },
    enter: () => campaign.open(),
    leave: () => campaign.close(),
    timeMs: () => sortie()?.host.timeMs ?? 0,
    // Between fields the ground is only scenery.
    get send() {
      return campaign.sortie.value ? send : undefined;
    },
    isFirstDigSafe: () => true,
    interrupt: () => sortie()?.host.pause(),
    resume: () => sortie()?.resume(),
    proceed: () => sortie()?.proceed(),
    commands: { pause: togglePause, hint: () => sortie()?.toggleAim() },
    intercept,
  };
}
