import { h } from 'preact';
import { ConfirmScreen } from '../ui/screens/confirm';
import { shareText } from '../ui/text/share';
import { closeScreen, openScreen } from './screens';
import { session } from './solo/table';

/** Starts a field that came from outside, asking first if that would lose a game. */
export async function offer(start: () => Promise<void>): Promise<void> {
  if (!session.hasStake) return start();
  openScreen(() =>
    h(ConfirmScreen, {
      ...shareText.value.leaveGame,
      onConfirm: () => void start(),
      onClose: closeScreen,
    }),
  );
}
