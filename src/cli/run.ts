import { version } from '../../package.json';
import { BadInput } from '../server/bad-input';
import { BadLines, type CliCommand, type Print } from './command';
import { check } from './commands/check';
import { generate } from './commands/generate';
import { inspect } from './commands/inspect';
import { serve } from './commands/serve';

/** Without one of these names first, the arguments go to `serve`. */
const COMMANDS = new Map<string, CliCommand>(Object.entries({ inspect, generate, check }));

const HELP = [serve, ...COMMANDS.values()]
  .map(({ usage, summary }) => `iso-mines ${usage}\n    ${summary}`)
  .join('\n');

interface Terminal {
  print: Print;
  printError: (line: string) => void;
}

/** Runs a command line and returns its exit code. */
export async function run(args: string[], { print, printError }: Terminal): Promise<number> {
  const [name = '', ...rest] = args;
  const command = COMMANDS.get(name);
  const warn = (message: string) => printError(`iso-mines: warning: ${message}`);
  try {
    if (name === 'help' || args.includes('--help') || args.includes('-h')) await print(HELP);
    else if (name === '--version') await print(version);
    else if (command) await command.run(rest, print, warn);
    else if (name === '' || name.startsWith('-')) await serve.run(args, print, warn);
    else throw new BadInput(`unknown command "${name}"; see iso-mines --help`);
    return 0;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const lines = error instanceof BadLines ? error.lines : [`iso-mines: ${error.message}`];
    // Messages quote arguments and files, which may hold line breaks or terminal escapes.
    for (const line of lines) printError(line.replace(/\p{Cc}/gu, ' '));
    return 1;
  }
}
