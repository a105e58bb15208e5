import { ConfirmScreen } from '../../ui/screens/confirm';
import { words } from '../../ui/words';
import { closeScreen, openScreen } from '../screens';

/** Asks before a run or a pack is lost. */
export function ask(question: 'startOver' | 'removePack', onConfirm: () => void): void {
  openScreen(() => (
    <ConfirmScreen {...words.value.expedition[question]} onConfirm={onConfirm} onClose={closeScreen} />
  ));
}
