import { once } from 'node:events';
import { createServer } from 'node:http';
import { matchMaker, Room } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { CHANNEL } from '../../src/protocol/messages';

/** The yardstick: a Colyseus room that only sends each message back to its sender. */
class EchoRoom extends Room {
  patchRate = 3_600_000;
  seatReservationTimeout = 600;

  onCreate() {
    this.onMessageBytes(CHANNEL, (client, bytes) => client.sendBytes(CHANNEL, bytes));
  }
}

/** Runs in a child process, and sends its parent a port and two tickets for each room. */
export async function serveEchoes(rooms) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await matchMaker.setup();
  matchMaker.defineRoomType('echo', EchoRoom);
  await matchMaker.accept();
  new WebSocketTransport({ noServer: true }).attachToServer(server);
  const tickets = [];
  for (let made = 0; made < rooms; made++) {
    const room = await matchMaker.createRoom('echo', {});
    tickets.push(await matchMaker.reserveSeatFor(room, {}), await matchMaker.reserveSeatFor(room, {}));
  }
  process.on('disconnect', () => process.exit(0));
  process.send({ port: server.address().port, tickets });
}
