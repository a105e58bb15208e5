import { LIMITS } from '../../packs/limits';
import { isPackFileName } from '../../packs/pack';
import type { Messages } from '../../shell/messages';
import { fileProblemText } from '../../ui/problem-words';

interface FolderHandle {
  values(): AsyncIterable<FileSystemHandle>;
}

type DroppedItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<FolderHandle> };

/** The wanted files that lie directly in a dropped folder. */
async function* filesInFolder(item: DroppedItem, isWanted: (name: string) => boolean): AsyncGenerator<File> {
  // Chromium refuses the older entries to a page on file://, and other browsers have no handles.
  if (item.getAsFileSystemHandle) {
    for await (const handle of (await item.getAsFileSystemHandle()).values()) {
      if (handle.kind === 'file' && isWanted(handle.name)) yield (handle as FileSystemFileHandle).getFile();
    }
    return;
  }
  const reader = (item.webkitGetAsEntry() as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    for (const entry of batch.filter(({ isFile, name }) => isFile && isWanted(name))) {
      yield new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    }
  }
}

/** A dropped folder's pack files; null if it cannot be read. Call it during the drop: afterwards the item is empty. */
export async function readFolder(item: DataTransferItem, messages: Messages): Promise<File[] | null> {
  const name = item.getAsFile()?.name ?? '';
  const files: File[] = [];
  try {
    for await (const file of filesInFolder(item, isPackFileName)) if (files.push(file) > LIMITS.files) break;
    return files;
  } catch {
    messages.notifyAboutFile(() => fileProblemText(name, { code: 'unreadable' }));
    return null;
  }
}
