import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeText } from '../../formats/text';
import { packProblems } from '../../locales/en';
import { LIMITS, MOST_BYTES_READ } from '../../packs/limits';
import { isPackFileName } from '../../packs/pack';
import { describePackProblem, sourceLocationOf } from '../../packs/problems';
import { checkPack } from '../../packs/reader/pack';
import { BadInput } from '../../server/bad-input';
import { BadLines, type CliCommand, readArguments } from '../command';
import { bytesAt, unreadable } from '../read-file';

export const check: CliCommand = {
  usage: 'check PACK',
  summary: "Checks an Expedition pack's folder, or a pack in one file.",
  async run(args, print) {
    const [path] = readArguments(args, [], 1).words;
    if (path === undefined) throw new BadInput("check needs a pack's folder");
    const names = await filesAt(path);
    if (names.length === 0) throw new BadInput(`${path}: no .yaml files in this folder`);
    // One file past the limit is enough for the reader to refuse.
    const reading = names.slice(0, LIMITS.files + 1).map(async (name) => ({
      name,
      text: decodeText(await bytesAt(name, MOST_BYTES_READ)),
    }));
    const pack = checkPack(await Promise.all(reading));
    if (!pack.ok)
      throw new BadLines(
        pack.problem.map((each) => `${sourceLocationOf(each)}: ${describePackProblem(each, packProblems)}`),
      );
    const { id, nodes, items, variables } = pack.value;
    await print(
      `${id}: no problems (nodes: ${nodes.size}, items: ${items.size}, variables: ${variables.size})`,
    );
  },
};

async function filesAt(path: string): Promise<string[]> {
  try {
    if (!(await stat(path)).isDirectory()) return [path];
    const entries = await readdir(path, { withFileTypes: true });
    const files = entries.filter(
      (entry) => isPackFileName(entry.name) && (entry.isFile() || entry.isSymbolicLink()),
    );
    return files.map(({ name }) => join(path, name)).sort();
  } catch (error) {
    throw unreadable(path, error);
  }
}
