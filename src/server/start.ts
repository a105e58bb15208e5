import { createServer, type RequestListener } from 'node:http';
import { Accounts } from './api/accounts';
import { createApiListener } from './api/http';
import { RateLimits } from './api/rate-limits';
import { createHandlers } from './api/routes';
import { openDatabase, secretOf } from './data/database';
import { MatchStore } from './data/match-store';
import { PlayerStore } from './data/player-store';
import { listen } from './listen';
import { logFailure } from './log';
import { connectCluster } from './rooms/cluster';
import { fieldGeneratorInWorker } from './rooms/field-generator';
import { GameRoom } from './rooms/game-room';
import { startTransport } from './rooms/transport';
import type { ServerSettings } from './settings';
import { siteFrom } from './site';

const REQUEST_MS = 15_000;
const STOP_MS = 5000;

/** Serves the game and online play until a signal stops the process. Returns the address to open. */
export async function start(settings: ServerSettings): Promise<string> {
  const site = await siteFrom(settings.siteFolder);
  const server = createServer({ requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS });
  const starting: RequestListener = (_, response) => void response.writeHead(503).end();
  server.on('request', starting);

  const database = await openDatabase(settings);
  let cluster: Awaited<ReturnType<typeof connectCluster>> | undefined;
  let address: string;
  try {
    cluster = await connectCluster(settings.redisUrl);
    address = await listen(server, settings.host, settings.ports);
  } catch (error) {
    await Promise.all([database.db.destroy(), cluster?.close()]);
    throw error;
  }

  const matches = new MatchStore(database.db);
  const services = { matches, generateFields: fieldGeneratorInWorker(settings.siteFolder) };
  const stopTransport = await startTransport(server, GameRoom.using(services), {
    ...cluster,
    publicUrl: settings.publicUrl,
    peerAddress: settings.peerAddress ?? address.slice('http://'.length, -1),
  });
  const accounts = new Accounts(
    database,
    await secretOf(database.db),
    settings.publicUrl ?? new URL(address),
  );
  const limits = new RateLimits(cluster.presence);
  const api = createApiListener(
    createHandlers(accounts, new PlayerStore(database.db), matches, limits),
    limits,
    settings,
  );
  server.off('request', starting).on('request', (request, response) => {
    (request.url?.startsWith('/api/') ? api : site)(request, response);
  });

  // Colyseus leaves some of its writes to Redis unawaited; one that fails must not end every game.
  process.on('unhandledRejection', logFailure);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      setTimeout(() => process.exit(1), STOP_MS);
      server.close();
      void stopTransport()
        .then(() => database.db.destroy())
        .then(() => process.exit(0));
    });
  }
  return address;
}
