import { MAX_FILE_BYTES, readFile } from '../formats/files';
import { decodeText } from '../formats/text';
import { fileProblemText } from '../ui/problem-words';
import type { Shell } from './shell';

/** A file is known by its content. A bad one changes nothing. */
export async function giveFileToFeature(
  { features, messages }: Pick<Shell, 'features' | 'messages'>,
  file: File,
): Promise<void> {
  messages.withdrawAboutFiles();
  let bytes: Uint8Array;
  try {
    // One byte over the limit is enough for the reader to refuse it.
    bytes = new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
  } catch {
    return messages.notifyAboutFile(() => fileProblemText(file.name, { code: 'unreadable' }));
  }
  const text = bytes.length <= MAX_FILE_BYTES ? decodeText(bytes) : '';
  const content = readFile(bytes);
  for (const feature of features) {
    const opening = feature.openFile?.({ file, text, content });
    if (opening) return opening;
  }
  if (!content.ok) messages.notifyAboutFile(() => fileProblemText(file.name, content.problem));
}
