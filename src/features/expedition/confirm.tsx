import { closeScreen, openScreen } from '../../shell/screens';
import { ConfirmScreen } from '../../ui/confirm';
import { words } from '../../ui/words';

/** Asks before a run or a pack is lost. */
export function ask(question: 'startOver' | 'removePack', onConfirm: () => void): void {
  openScreen(() => (
    <ConfirmScreen {...words.value.expedition[question]} onConfirm={onConfirm} onClose={closeScreen} />
  ));
}
