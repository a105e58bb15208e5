import { words } from '../../ui/words';
import './screens/expedition.css';
import { openScreen } from '../../shell/screens';
import type { MenuItem } from '../../shell/views/menu';
import { showRun } from './activity';
import { Hub } from './hub';
import { savedRun, saves } from './store';

export { setUpExpedition } from './activity';

/** Expedition's rows in the menu. */
export function expeditionMenu(): MenuItem[] {
  const { title, menuNote } = words.value.expedition;
  return [{ icon: 'map', label: title, note: menuNote, onClick: () => openScreen(Hub) }];
}

/** Shows the run that was on screen when the page closed. False if there was none. */
export function resumeExpedition(): boolean {
  const { shown } = saves.read();
  return shown !== null && savedRun(shown) !== undefined && showRun(shown);
}
