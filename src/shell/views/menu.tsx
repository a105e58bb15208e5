import { Button, stepFocus } from '../../ui/buttons';
import type { IconName } from '../../ui/icons';
import logo from '../../ui/logo.svg';
import { Screen } from '../../ui/screen';
import { words } from '../../ui/words';

export interface MenuItem {
  icon: IconName;
  label: string;
  note?: string;
  onClick: () => void;
}

interface MenuProps {
  /** Ways to play, a row each. */
  main: MenuItem[];
  /** The rest, as tiles. */
  more: MenuItem[];
  onClose: () => void;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** The arrows go round the menu's buttons, as they do the field's cells. */
function moveFocus(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  stepFocus([...document.querySelectorAll<HTMLElement>('.menu .screen-body button')], step);
}

export function MenuScreen({ main, more, onClose }: MenuProps) {
  const buttons = (items: MenuItem[], kind: string) =>
    items.map(({ icon, label, note, onClick }) => (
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
    <Screen title={title} kind="menu" onClose={onClose}>
      <div class="stack" onKeyDown={moveFocus}>
        <Button autofocus icon="play" kind="primary row" onClick={onClose}>
          {words.value.menu.continue}
        </Button>
        {buttons(main, 'row')}
      </div>
      <div class="tiles" onKeyDown={moveFocus}>
        {buttons(more, 'tile')}
      </div>
    </Screen>
  );
}
