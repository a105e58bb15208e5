import { fail, ok, type Result } from '../core/result';
import {
  type ApiProblem,
  PROBLEM_STATUS,
  type Replies,
  type RequestTo,
  type Route,
  VERSION_HEADER,
} from './routes';
import { ONLINE_VERSION } from './version';

const TIMEOUT_MS = 15_000;

export interface ApiError {
  code: ApiProblem | 'unreachable';
  /** How long a rate limit lasts. */
  retrySeconds?: number;
}

export type ApiResult<Name extends Route> = Result<Replies[Name], ApiError>;

/** Calls a route of the server at `base`. It never throws. */
export async function post<Name extends Route>(
  base: URL,
  route: Name,
  body: RequestTo<Name>,
): Promise<ApiResult<Name>> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(new URL(`api/${route}`, base), {
      method: 'POST',
      headers: { 'content-type': 'application/json', [VERSION_HEADER]: String(ONLINE_VERSION) },
      body: JSON.stringify(body),
      signal: timeout.signal,
    });
    const reply = await response.json();
    if (response.ok) return ok(reply);
    const code = reply.problem in PROBLEM_STATUS ? reply.problem : 'failed';
    return fail({ code, retrySeconds: Number(response.headers.get('retry-after')) });
  } catch {
    return fail({ code: 'unreachable' });
  } finally {
    clearTimeout(timer);
  }
}
