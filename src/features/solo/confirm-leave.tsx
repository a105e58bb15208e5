import { h } from 'preact';
import { closeScreen, openScreen } from '../../shell/screens';
import { ConfirmScreen } from '../../ui/confirm';
import { words } from '../../ui/words';
import { session } from './presenter';

/** Starts a field that came from outside, asking first if that would lose a game. */
export async function offer(start: () => Promise<void>): Promise<void> {
  if (!session.hasStake) return start();
  openScreen(() =>
    h(ConfirmScreen, {
      ...words.value.share.leaveGame,
      onConfirm: () => void start(),
      onClose: closeScreen,
    }),
  );
}
