import type { IncomingMessage } from 'node:http';

/** Whether the game's own page sent a request. Browsers name the origin of every POST and every socket. */
export function isOwnOrigin({ headers }: IncomingMessage, publicUrl: URL | null): boolean {
  if (publicUrl) return headers.origin === publicUrl.origin;
  return headers.origin === `http://${headers.host}` || headers.origin === `https://${headers.host}`;
}

/** The client's address. Only entries that trusted proxies added to `x-forwarded-for` are believed. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const hops = [...String(headers['x-forwarded-for'] ?? '').split(','), socket.remoteAddress];
  return hops.at(-1 - proxies)?.trim() || (socket.remoteAddress ?? '');
}
