import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { remove, temporaryFolder } from './server';

function selfSigned() {
  const folder = temporaryFolder();
  const [key, cert] = ['key', 'cert'].map((name) => join(folder, name));
  const kind =
    '-x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=127.0.0.1'.split(' ');
  execFileSync('openssl', ['req', ...kind, '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const pair = { key: readFileSync(key), cert: readFileSync(cert) };
  remove(folder);
  return pair;
}

/** Ends TLS on loopback, and hands requests and sockets to its `servers` in turn. */
export async function startTlsProxy() {
  const proxy = { servers: [], turns: 0 };
  const nextPort = () => proxy.servers[proxy.turns++ % proxy.servers.length].port;
  const listener = createServer(selfSigned(), (incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    const passed = request({ host: '127.0.0.1', port: nextPort(), method, path, headers }, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(passed.on('error', () => outgoing.destroy()));
  });
  listener.on('upgrade', ({ url, headers }, socket) => {
    const upstream = connect(nextPort(), '127.0.0.1');
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
    for (const [from, to] of [
      [socket, upstream],
      [upstream, socket],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(proxy, {
    origin: `https://127.0.0.1:${listener.address().port}`,
    stop: () => listener.close().closeAllConnections(),
  });
}
