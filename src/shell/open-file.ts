import type { Shell } from './shell';

export async function openFile(shell: Shell, file: File): Promise<void> {
  const { giveFileToFeature } = await shell.load(() => import('./give-file-to-feature'));
  await giveFileToFeature(shell, file);
}

export function acceptDrops(shell: Shell): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    const item = event.dataTransfer?.items[0];
    const folder = item?.webkitGetAsEntry()?.isDirectory ? item : null;
    const isTaken = shell.features.some((feature) => feature.openDrop?.(files, folder));
    if (!isTaken && files[0]) void openFile(shell, files[0]);
  });
}
