import { decodeText } from '../../formats/text';
import { LIMITS, MOST_BYTES_READ } from '../../packs/limits';
import { isPackFileName, type Pack, type PackFile } from '../../packs/pack';
import { checkPack, readPack } from '../../packs/reader/pack';
import { notify } from '../../shell/messages';
import { closeScreen, openScreen } from '../../shell/screens';
import { chooseFiles } from '../../ui/files';
import { fileProblemText } from '../../ui/problem-words';
import { showRun } from './activity';
import { filesInFolder } from './folder';
import { ProblemsScreen } from './screens/problems';
import { keepPack } from './store';

/** Checks a player's own pack, and plays it or lists its problems. */
export async function openPack(chosen: readonly File[]): Promise<void> {
  const files: PackFile[] = [];
  // One file is a pack whatever its name; of several, the others are left alone.
  const wanted = chosen.filter(({ name }) => chosen.length === 1 || isPackFileName(name));
  for (const file of wanted.toSorted((a, b) => (a.name < b.name ? -1 : 1)).slice(0, LIMITS.files + 1)) {
    try {
      files.push({
        name: file.name,
        text: decodeText(new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer())),
      });
    } catch {
      return notify(() => fileProblemText(file.name, { code: 'unreadable' }));
    }
  }
  const play = (pack: Pack) => void showRun(keepPack(pack, files));
  const checked = checkPack(files);
  if (checked.ok) return play(checked.value);
  const playable = readPack(files);
  const onPlay = playable.ok ? () => play(playable.value) : null;
  openScreen(() => <ProblemsScreen problems={checked.problem} onPlay={onPlay} onClose={closeScreen} />);
}

export const pickPack = (): void => chooseFiles((files) => void openPack(files), { multiple: true });

/** Call it during the drop: afterwards the item is empty. */
export async function openFolder(item: DataTransferItem): Promise<void> {
  const name = item.getAsFile()?.name ?? '';
  const files: File[] = [];
  try {
    for await (const file of filesInFolder(item, isPackFileName)) if (files.push(file) > LIMITS.files) break;
  } catch {
    return notify(() => fileProblemText(name, { code: 'unreadable' }));
  }
  await openPack(files);
}
