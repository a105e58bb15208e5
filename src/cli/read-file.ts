import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { BadInput, codeOf } from '../server/bad-input';

const UNREADABLE: Record<string, string> = {
  ENOENT: 'no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'no permission to read it',
};

export const unreadable = (path: string, error: unknown): BadInput =>
  new BadInput(`${path}: ${UNREADABLE[codeOf(error)] ?? `cannot be read (${codeOf(error)})`}`);

/** Stops one byte past the limit, so that a huge file or an endless pipe is refused at once. */
export async function bytesAt(path: string, limit: number): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: limit }));
  } catch (error) {
    throw unreadable(path, error);
  }
}
