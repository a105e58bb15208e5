import { effect } from '@preact/signals';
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

/** Resolves once `holds` does, which reads signals. */
function when(holds: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (holds()) queueMicrotask(() => resolve(stop()));
    });
  });
}

/** Asks the browser to keep the storage. If it will not, tells the player once what will. */
export async function offerToKeepProgress(shell: Shell): Promise<void> {
  const { settings, messages, player, picture, screens, activities } = shell;
  // A replay, a lesson and a queue show an undug field too.
  const isAtHome = () => activities.current.value !== null && activities.isHome;
  const isBetweenGames = () =>
    isAtHome() && picture.view.value.phase === 'ready' && screens.opened.value.length === 0;
  const isSettled = () => settings.current.peek().hadKeepOffer;
  await when(isBetweenGames);
  if (isSettled()) return;
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  // The offer waits for the end of another game. An account is a copy already.
  if (isSettled() || (!isKept && (!isBetweenGames() || player.profile.peek().online))) return;
  settings.change({ hadKeepOffer: true });
  if (isKept) return;
  const text = () => words.value.storage.keepOffer;
  messages.notify(text, {
    label: () => words.value.storage.exportNow,
    run: () => void exportEverything(shell),
  });
  await when(() => !isBetweenGames());
  messages.withdraw(text);
}
