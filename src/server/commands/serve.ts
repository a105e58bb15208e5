import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { BadInput, type Command, codeOf, readArguments, readInteger } from '../command';
import { siteFrom } from '../site';

const DEFAULT_PORT = 8080;
const PORTS_TRIED = 100;

export const serve: Command = {
  usage: '[--port N] [--host H] [--data DIR]',
  summary: `Serves the game, on 127.0.0.1 and the first free port from ${DEFAULT_PORT} unless told.`,
  async run(args, print) {
    const { options } = readArguments(args, ['port', 'host', 'data']);
    const ports =
      options.port === undefined
        ? Array.from({ length: PORTS_TRIED }, (_, step) => DEFAULT_PORT + step)
        : [readInteger('--port', options.port, 0, 65535)];
    // The bundle lies in dist/, beside the game.
    const server = createServer(await siteFrom(fileURLToPath(new URL('.', import.meta.url))));
    await print(`ISO MINES is at ${await listen(server, options.host ?? '127.0.0.1', ports)}`);
  },
};

/** Listens on the first of `ports` that is free, and returns the address to open. */
export async function listen(server: Server, host: string, ports: number[]): Promise<string> {
  for (const port of ports) {
    try {
      await once(server.listen(port, host), 'listening');
      const name = host.includes(':') ? `[${host}]` : host;
      return `http://${name}:${(server.address() as AddressInfo).port}/`;
    } catch (error) {
      const code = codeOf(error);
      if (code !== 'EADDRINUSE') throw new BadInput(`cannot listen on ${host}, port ${port} (${code})`);
    }
  }
  const taken = ports.length === 1 ? `port ${ports[0]} is` : `ports ${ports[0]} to ${ports.at(-1)} are`;
  throw new BadInput(`${taken} in use; choose another with --port`);
}
