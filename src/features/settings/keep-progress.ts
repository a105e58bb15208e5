import type { Shell } from '../../shell/shell';
import { download } from '../../ui/file-dialogs';
import { words } from '../../ui/words';
import { writeBackup } from './backup';

export async function exportEverything(shell: Shell): Promise<void> {
  await Promise.all(shell.features.map(async (feature) => feature.openStoredValues?.()));
  const { text, leftOut } = await writeBackup(shell);
  download(`iso-mines-${new Date().toISOString().slice(0, 10)}.json`, text);
  if (leftOut.games + leftOut.replays > 0)
    shell.messages.notify(() => words.value.storage.leftOut(leftOut.replays, leftOut.games));
}

/** Whether the browser has promised not to erase the site's storage unasked. */
export const isKeptForGood = async (): Promise<boolean> =>
  (await navigator.storage?.persisted?.().catch(() => false)) === true;

/** Asks the browser to keep the storage. If it will not, tells the player once what will. */
export async function offerToKeepProgress(shell: Shell): Promise<void> {
  const { settings, messages, player, picture } = shell;
  const isPlaying = () => picture.view.peek().phase === 'playing';
  if (isPlaying() || settings.current.peek().hadKeepOffer) return;
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  // The offer waits for the end of another game. An account is a copy already.
  if (!isKept && (isPlaying() || player.profile.peek().online)) return;
  settings.change({ hadKeepOffer: true });
  if (isKept) return;
  const action = { label: () => words.value.storage.exportNow, run: () => void exportEverything(shell) };
  messages.notify(() => words.value.storage.keepOffer, action);
}
