import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { BadInput, codeOf } from './bad-input';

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
