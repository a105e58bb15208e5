import type { IncomingMessage, Server } from 'node:http';
import { connect } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { matchMaker, type Room } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MAX_MESSAGE_BYTES } from '../../protocol/messages';
import { isOwnOrigin } from '../origin';
import type { Cluster } from './cluster';
import { ROOM_NAME } from './game-room';
import { pingUntilClosed } from './pings';

const SOCKET_PATH = /^\/rooms\/[\w-]+\/([\w-]+)\?sessionId=([0-9a-f-]{36})$/;
/** A socket that has been relayed once is never relayed again, whatever the addresses say. */
const RELAYED = 'x-iso-mines-relayed';

interface TransportOptions extends Cluster {
  publicUrl: URL | null;
  /** Where the other processes reach this one. */
  peerAddress: string;
}

class Transport extends WebSocketTransport {
  constructor() {
    super({ noServer: true, maxPayload: MAX_MESSAGE_BYTES, pingInterval: 0 });
    this.wss.on('connection', pingUntilClosed);
  }
}

/** Starts Colyseus on a listening server, for sockets alone. Returns a function that stops it. */
export async function startTransport(
  server: Server,
  room: new () => Room,
  options: TransportOptions,
): Promise<() => Promise<void>> {
  // A room is made where it is asked for. A stalled process, asked for one, would make a second on waking.
  await matchMaker.setup(
    options.presence,
    options.driver,
    options.peerAddress,
    async () => matchMaker.processId,
  );
  matchMaker.defineRoomType(ROOM_NAME, room);
  await matchMaker.accept();
  // That has cleared away the rooms of dead processes. Later checks would take a stalled one for dead.
  matchMaker.setHealthChecksEnabled(false);

  /** The ticket in a socket's address, if the game's own page opened it. */
  function ticketOf(request: IncomingMessage) {
    const [, roomId, sessionId] = SOCKET_PATH.exec(request.url ?? '') ?? [];
    if (!roomId || !sessionId || !isOwnOrigin(request, options.publicUrl)) return null;
    const local: Room | undefined = matchMaker.getLocalRoomById(roomId);
    return {
      roomId,
      isHere: local?.roomId === roomId && local.hasReservedSeat(sessionId),
      isElsewhere: !local,
    };
  }

  // This listener runs before the transport's, which spends the ticket.
  server.on('upgrade', (request, socket, head) => {
    const ticket = ticketOf(request);
    if (ticket?.isHere) return;
    socket.on('error', () => socket.destroy());
    if (!ticket?.isElsewhere || request.headers[RELAYED]) refuse(socket);
    else relay(ticket.roomId, request, socket, head).catch(() => refuse(socket));
  });
  new Transport().attachToServer(server, {
    filter: (request) => ticketOf(request)?.isHere ?? false,
  });

  return async () => {
    await matchMaker.gracefullyShutdown();
    await options.close();
  };
}

function refuse(socket: Duplex): void {
  socket.end('HTTP/1.1 403 Forbidden\r\nconnection: close\r\n\r\n', () => socket.destroy());
}

/** Passes a socket on to the process that has its room, so that a load balancer may send it anywhere. */
async function relay(roomId: string, request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
  const address = (await matchMaker.getRoomById(roomId))?.publicAddress;
  if (!address) return refuse(socket);
  const { hostname, port } = new URL(`tcp://${address}`);
  const peer = connect({ host: hostname.replace(/^\[|\]$/g, ''), port: Number(port), noDelay: true });
  const headers = Object.entries({ ...request.headers, [RELAYED]: 1 }).map(
    ([name, value]) => `${name}: ${String(value)}`,
  );
  peer.write([`GET ${request.url} HTTP/1.1`, ...headers, '', ''].join('\r\n'), 'latin1');
  peer.write(head);
  pipeline(socket, peer, socket, () => {
    peer.destroy();
    socket.destroy();
  });
}
