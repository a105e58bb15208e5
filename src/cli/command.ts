import { parseArgs } from 'node:util';
import { BadInput } from '../server/bad-input';

/** Writes a line to standard output, and resolves once it has been taken. */
export type Print = (line: string) => Promise<void>;

export interface CliCommand {
  readonly usage: string;
  readonly summary: string;
  /** `warn` writes a line to standard error, and the command goes on. */
  run(args: string[], print: Print, warn: (message: string) => void): Promise<void>;
}

/** Mistakes that each name their own file and line, shown as they are so that editors can follow them. */
export class BadLines extends BadInput {
  constructor(readonly lines: string[]) {
    super(lines.join('; '));
  }
}

/** Splits arguments into the values of the named options and at most `maxPositionals` positional ones. */
export function readArguments<Name extends string>(
  args: string[],
  names: readonly Name[],
  maxPositionals = 0,
) {
  const known = Object.fromEntries(names.map((name) => [name, { type: 'string' as const }]));
  // Strict parsing would refuse `--seed -5`, and words its errors over several lines.
  const { tokens, positionals: words } = parseArgs({ args, options: known, strict: false, tokens: true });
  const options: Partial<Record<Name, string>> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const name = names.find((name) => name === token.name);
    if (!name) throw new BadInput(`unknown option ${token.rawName}; see iso-mines --help`);
    if (!token.value || token.value.startsWith('--')) throw new BadInput(`${token.rawName} needs a value`);
    options[name] = token.value;
  }
  if (words.length > maxPositionals)
    throw new BadInput(`unexpected "${words[maxPositionals]}"; see iso-mines --help`);
  return { options, words };
}
