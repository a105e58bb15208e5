import { expeditionText } from '../../ui/expedition/text';
import { ConfirmScreen } from '../../ui/screens/confirm';
import { closeScreen, openScreen } from '../screens';

/** Asks before a run or a pack is lost. */
export function ask(question: 'startOver' | 'removePack', onConfirm: () => void): void {
  openScreen(() => (
    <ConfirmScreen {...expeditionText.value[question]} onConfirm={onConfirm} onClose={closeScreen} />
  ));
}
