import { once } from 'node:events';
import { createServer, request as send } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const PACKET = 1460;

/**
 * A proxy on loopback that stands for a slow line to a server. Each answer begins `latencyMs` late, and all share
 * the line packet by packet. The browser's own throttling would not see what a service worker asks for.
 */
export async function slowLine(serverPort, { bitsPerSecond, latencyMs }) {
  /** Each packet that was sent, as `{ path, bytes, at }` with the time in ms since 1970. */
  const packets = [];
  let freeAt = 0;
  let open = 0;

  async function carry(path, bytes) {
    const now = performance.now();
    // A timer that fired a little late must not make the line slower.
    freeAt = Math.max(freeAt, now - 5) + (8000 * bytes) / bitsPerSecond;
    if (freeAt > now) await sleep(freeAt - now);
    packets.push({ path, bytes, at: Date.now() });
  }

  async function relay(request, response) {
    const { url: path, method, headers } = request;
    const asked = request.pipe(send({ host: '127.0.0.1', port: serverPort, path, method, headers }));
    const [[answer]] = await Promise.all([once(asked, 'response'), sleep(latencyMs)]);
    const body = Buffer.concat(await answer.toArray());
    await carry(path, answer.rawHeaders.join(': ').length);
    response.writeHead(answer.statusCode, answer.headers);
    for (let start = 0; start < body.length && !response.destroyed; start += PACKET) {
      const packet = body.subarray(start, start + PACKET);
      await carry(path, packet.length);
      response.write(packet);
    }
    response.end();
  }

  const proxy = createServer((request, response) => {
    open++;
    relay(request, response)
      .catch(() => response.destroy())
      .finally(() => open--);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${proxy.address().port}`,
    isIdle: () => open === 0,
    between: (from, to) => packets.filter(({ at }) => at >= from && at <= to),
    close: () => proxy.close().closeAllConnections(),
  };
}
