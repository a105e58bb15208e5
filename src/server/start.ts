import { createServer, type RequestListener } from 'node:http';
import { Accounts } from './api/accounts';
import { createApiListener } from './api/http';
import { RateLimits } from './api/rate-limits';
import { createHandlers } from './api/routes';
import { checkWritable, openDatabase, secretOf } from './data/database';
import { GuestStore } from './data/guest-store';
import { MatchStore } from './data/match-store';
import { PlayerStore } from './data/player-store';
import { ProgressStore } from './data/progress-store';
import { listen } from './listen';
import { logFailure } from './log';
import { createReadinessListener } from './readiness';
import { type Cluster, connectCluster } from './rooms/cluster';
import { fieldGeneratorInWorker } from './rooms/field-generator';
import { GameRoom } from './rooms/game-room';
import { Heartbeat } from './rooms/heartbeat';
import { Lobby } from './rooms/lobby';
import { LocalRooms } from './rooms/local-rooms';
import { startTransport } from './rooms/transport';
import type { ServerSettings } from './settings';
import { siteFrom } from './site';
import { tuneGarbageCollector } from './tune-garbage-collector';

const REQUEST_MS = 15_000;
const STOP_MS = 5000;
const SWEEP_MS = 3600_000;

/** Serves the game and online play until a signal stops the process. Returns the address to open. */
export async function start(settings: ServerSettings): Promise<string> {
  tuneGarbageCollector();
  const site = await siteFrom(settings.siteFolder);
  const server = createServer({ requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS });
  const starting: RequestListener = (_, response) => void response.writeHead(503).end();
  server.on('request', starting);

  const database = await openDatabase(settings);
  let cluster: Cluster | undefined;
  let address: string;
  try {
    cluster = await connectCluster(settings.redisUrl);
    address = await listen(server, settings.host, settings.ports);
  } catch (error) {
    await Promise.all([database.db.destroy(), cluster?.close()]);
    throw error;
  }

  const { db } = database;
  const matches = new MatchStore(db);
  const rooms = new LocalRooms(matches);
  const generateFields = fieldGeneratorInWorker(settings.siteFolder);
  const stopTransport = await startTransport(
    server,
    GameRoom.using({ matches, generateFields, openRooms: rooms.all }),
    {
      ...cluster,
      publicUrl: settings.publicUrl,
      peerAddress: settings.peerAddress ?? address.slice('http://'.length, -1),
    },
  );
  const heartbeat = new Heartbeat(() => rooms.relist());
  cluster.onDisconnect(() => heartbeat.noteDisconnect());
  await heartbeat.start();

  const guests = new GuestStore(db);
  const sweep = () => void guests.deleteUnused().catch(logFailure);
  setInterval(sweep, SWEEP_MS);
  sweep();

  const accounts = new Accounts(database, guests, await secretOf(db), settings.publicUrl ?? new URL(address));
  const limits = new RateLimits(cluster.presence);
  const handlers = createHandlers({
    accounts,
    guests,
    players: new PlayerStore(db),
    progress: new ProgressStore(db),
    matches,
    lobby: new Lobby(heartbeat),
    limits,
  });
  const api = createApiListener(handlers, limits, settings);
  const readiness = createReadinessListener({
    database: () => checkWritable(db),
    Redis: () => heartbeat.check(),
  });
  server.off('request', starting).on('request', (request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    if (path === '/readyz') readiness(request, response);
    else (path.startsWith('/api/') ? api : site)(request, response);
  });

  // Colyseus leaves some of its writes to Redis unawaited; one that fails must not end every game.
  process.on('unhandledRejection', logFailure);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      setTimeout(() => process.exit(1), STOP_MS);
      server.close();
      heartbeat.stop();
      void rooms
        .closeAll()
        .then(stopTransport)
        .then(() => db.destroy())
        .then(() => process.exit(0));
    });
  }
  return address;
}
