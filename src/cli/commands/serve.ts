import { fileURLToPath } from 'node:url';
import { readInteger } from '../../server/bad-input';
import { dataFolderOf, readEnvironment } from '../../server/settings';
import { type CliCommand, readArguments } from '../command';

const DEFAULT_PORT = 8080;
const PORTS_TRIED = 100;

export const serve: CliCommand = {
  usage: '[--port N] [--host H] [--data DIR]',
  summary: `Serves the game and online play, on 127.0.0.1 and the first free port from ${DEFAULT_PORT} unless told.`,
  async run(args, print) {
    const { options } = readArguments(args, ['port', 'host', 'data']);
    const ports =
      options.port === undefined
        ? Array.from({ length: PORTS_TRIED }, (_, step) => DEFAULT_PORT + step)
        : [readInteger('--port', options.port, 0, 65535)];
    const settings = {
      ...readEnvironment(process.env),
      ports,
      host: options.host ?? '127.0.0.1',
      dataFolder: dataFolderOf(options.data, process.env),
      // The executable lies in dist/, beside the game.
      siteFolder: fileURLToPath(new URL('.', import.meta.url)),
    };
    // The server's packages take most of a second to load, so only this command loads them.
    const { start } = await import('../../server/start');
    await print(`ISO MINES is at ${await start(settings)}`);
  },
};
