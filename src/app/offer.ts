import { h } from 'preact';
import { ConfirmScreen } from '../ui/screens/confirm';
import { words } from '../ui/words';
import { closeScreen, openScreen } from './screens';
import { session } from './solo/table';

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
