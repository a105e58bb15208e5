import type { IncomingMessage, RequestListener } from 'node:http';
import * as v from 'valibot';
import {
  MAX_BODY_BYTES,
  PROBLEM_STATUS,
  REQUESTS,
  type Replies,
  type RequestTo,
  type Route,
  VERSION_HEADER,
} from '../../protocol/routes';
import { SYNC } from '../../protocol/sync';
import { ONLINE_VERSION } from '../../protocol/version';
import { logFailure } from '../log';
import { addressOf, isOwnOrigin } from '../origin';
import { Refused } from '../refused';
import type { ServerSettings } from '../settings';
import { Unavailable } from '../unavailable';
import type { Cookies } from './accounts';
import type { RateLimits } from './rate-limits';

export interface Caller extends Cookies {
  address: string;
}

export type Handlers = {
  [Name in Route]: (request: RequestTo<Name>, caller: Caller) => Promise<Replies[Name]>;
};

const isRoute = (name: string): name is Route => Object.hasOwn(REQUESTS, name);

/** Answers `/api/NAME`. Origin, rate, size and shape are checked here, before any handler runs. */
export function createApiListener(
  handlers: Handlers,
  limits: RateLimits,
  { publicUrl, proxies }: ServerSettings,
): RequestListener {
  async function answer(request: IncomingMessage, caller: Caller): Promise<unknown> {
    const name = request.url?.slice('/api/'.length) ?? '';
    if (request.method !== 'POST' || !isRoute(name)) throw new Refused('no-route');
    if (!isOwnOrigin(request, publicUrl)) throw new Refused('foreign-origin');
    // Another site cannot send this header either, since no preflight is ever granted.
    if (request.headers[VERSION_HEADER] !== String(ONLINE_VERSION)) throw new Refused('outdated');
    const json = await readJson(request, name === 'sync' ? SYNC.bodyBytes : MAX_BODY_BYTES);
    await limits.count(name === 'queues' ? name : 'requests', caller.address);
    const body = v.safeParse(REQUESTS[name], json);
    if (!body.success) throw new Refused('bad-request');
    return handlers[name](body.output as never, caller);
  }

  return (request, response) => {
    const received = new Headers({ cookie: request.headers.cookie ?? '' });
    const caller: Caller = { received, toSet: [], address: addressOf(request, proxies) };
    const send = (status: number, reply: unknown) => {
      response.writeHead(status, {
        'content-type': 'application/json',
        'cache-control': 'no-store',
        'x-content-type-options': 'nosniff',
        'set-cookie': caller.toSet,
        // The rest of a refused body is never read.
        ...(!request.complete && { connection: 'close' }),
      });
      response.end(JSON.stringify(reply));
    };
    answer(request, caller).then(
      (reply) => send(200, reply),
      (error: unknown) => {
        if (!(error instanceof Refused)) logFailure(error);
        const { problem, retrySeconds } = refusalOf(error);
        if (retrySeconds) response.setHeader('retry-after', retrySeconds);
        send(PROBLEM_STATUS[problem], { problem });
      },
    );
  };
}

function refusalOf(error: unknown): Refused {
  if (error instanceof Refused) return error;
  return new Refused(error instanceof Unavailable ? 'busy' : 'failed');
}

function readJson(request: IncomingMessage, mostBytes: number): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > mostBytes) reject(new Refused('too-large'));
      else chunks.push(chunk);
    });
    request.on('error', () => reject(new Refused('bad-request')));
    request.on('end', () => {
      try {
        resolve(JSON.parse(Buffer.concat(chunks).toString()));
      } catch {
        reject(new Refused('bad-request'));
      }
    });
  });
}
