import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';

/** Whether the game's own page sent a request. Browsers name the origin of every POST and every socket. */
export function isOwnOrigin({ headers }: IncomingMessage, publicUrl: URL | null): boolean {
  if (publicUrl) return headers.origin === publicUrl.origin;
  return headers.origin === `http://${headers.host}` || headers.origin === `https://${headers.host}`;
}

/** The address that a client's limits count by. Only what trusted proxies added to `x-forwarded-for` is believed. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const hops = [...String(headers['x-forwarded-for'] ?? '').split(','), socket.remoteAddress];
  return networkOf(hops.at(-1 - proxies)?.trim() || (socket.remoteAddress ?? ''));
}

/** Drops what a client can vary at will: its port, and the last 64 bits of an IPv6 address. */
function networkOf(address: string): string {
  const [, bracketed, beforePort] = /^\[(.*)\](?::\d+)?$|^([^:]*):\d+$/.exec(address) ?? [];
  const host = (bracketed ?? beforePort ?? address).replace(/%.*/, '');
  // Some proxies append the port to an IPv6 address without brackets.
  const ipv6 = [host, host.replace(/:\d+$/, '')].find(isIPv6);
  if (!ipv6) return host;
  const groups = groupsOf(ipv6);
  const isIpv4 = groups.slice(0, 6).join(':') === '0:0:0:0:0:ffff';
  if (!isIpv4) return `${groups.slice(0, 4).join(':')}::/64`;
  const words = groups.slice(6).map((group) => Number.parseInt(group, 16));
  return words.flatMap((word) => [word >> 8, word & 255]).join('.');
}

/** All eight groups, in lower-case hexadecimal without leading zeros. */
function groupsOf(ipv6: string): string[] {
  const halves = new URL(`http://[${ipv6}]`).hostname.slice(1, -1).split('::');
  const [head = [], tail = []] = halves.map((half) => half.split(':').filter(Boolean));
  return [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
}
