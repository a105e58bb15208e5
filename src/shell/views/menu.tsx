import './menu.css';
import { Button } from '../../ui/buttons';
import { stepFocus } from '../../ui/focus';
import logo from '../../ui/logo.svg';
import { Screen } from '../../ui/screen';
import { words } from '../../ui/words';
import type { MenuItem } from '../feature';
import { useShell } from '../shell';
import { SecondaryTools } from './tools';

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** The arrows go round the menu's buttons, as they do the field's cells. */
function moveFocus(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...document.querySelectorAll<HTMLElement>('.menu .screen-body button')];
  stepFocus(
    buttons.filter(({ offsetWidth }) => offsetWidth > 0),
    step,
  );
}

export function Menu() {
  const { features, screens } = useShell();
  const items = features.flatMap((feature) => feature.menu?.() ?? []);
  const buttons = (kind: MenuItem['kind']) =>
    items
      .filter((item) => item.kind === kind)
      .map(({ icon, label, note, onClick }) => (
        <Button key={label} icon={icon} kind={kind} onClick={onClick}>
          {label}
          {note && <small>{note}</small>}
        </Button>
      ));
  const title = (
    <>
      <img src={logo} alt="" /> ISO MINES
    </>
  );
  return (
    <Screen title={title} kind="menu">
      <div class="stack" onKeyDown={moveFocus}>
        <Button autofocus icon="play" kind="primary row" onClick={screens.close}>
          {words.value.menu.continue}
        </Button>
        {buttons('row')}
      </div>
      <div class="tiles" onKeyDown={moveFocus}>
        {buttons('tile')}
        <SecondaryTools />
      </div>
    </Screen>
  );
}
