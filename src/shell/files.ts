import { h } from 'preact';
import { openFolder, openPack } from '../features/expedition/open-pack';
import { showPosition } from '../features/replay/position-viewer';
import { watchReplay } from '../features/replay/replay-player';
import { readBackup } from '../features/settings/backup';
import { ImportReview } from '../features/settings/import-review';
import { offer } from '../features/solo/confirm-leave';
import { play } from '../features/solo/presenter';
import { MAX_FILE_BYTES, readFile } from '../formats/files';
import { boardPlan } from '../formats/plan';
import { decodeText } from '../formats/text';
import { isPackFileName } from '../packs/pack';
import { chooseFiles } from '../ui/files';
import { fileProblemText, mismatchText } from '../ui/problem-words';
import { notify } from './messages';
import { terrain } from './player';
import { openScreen } from './screens';

export const pickFile = (): void => chooseFiles(([file]) => void openFile(file));

export function acceptDrops(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    const item = event.dataTransfer?.items[0];
    if (item?.webkitGetAsEntry()?.isDirectory) void openFolder(item);
    else if (files.length > 1 && files.some(({ name }) => isPackFileName(name))) void openPack(files);
    else if (files[0]) void openFile(files[0]);
  });
}

/** Opens a board, replay, position, pack or export by its content. A bad one changes nothing. */
async function openFile(file: File): Promise<void> {
  const refuse = (problem: Parameters<typeof fileProblemText>[1]) =>
    notify(() => fileProblemText(file.name, problem));
  let bytes: Uint8Array;
  try {
    // One byte over the limit is enough for the reader to refuse it.
    bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
  } catch {
    return refuse({ code: 'unreadable' });
  }

  const text = bytes.length <= MAX_FILE_BYTES ? decodeText(bytes) : '';
  if (text.includes('"iso-mines-backup"')) {
    const backup = readBackup(text);
    return backup.ok ? openScreen(() => h(ImportReview, { backup: backup.value })) : refuse(backup.problem);
  }

  const opened = readFile(bytes);
  if (!opened.ok && (isPackFileName(file.name) || /^nodes:/m.test(text))) return openPack([file]);
  if (!opened.ok) return refuse(opened.problem);
  const content = opened.value;
  const mismatch = content.kind === 'replay' && content.mismatch;
  if (mismatch) notify(() => mismatchText(file.name, mismatch));
  if (content.kind === 'board') await offer(() => play(boardPlan(content.layout, null)));
  else if (content.kind === 'replay') watchReplay(content.record, terrain.peek());
  else await showPosition(content.position);
}
