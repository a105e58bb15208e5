import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { Refused } from '../refused';
import { WAIT_MS } from '../unavailable';

/** A dead holder's lock expires after this long. */
const HOLD_SECONDS = 6;
const POLL_MS = 20;

/** Runs one piece of work at a time for each name, across processes. */
export async function withLock<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  const { presence } = matchMaker;
  const key = `turn:${name}`;
  const deadline = performance.now() + WAIT_MS;
  // Incrementing renews the expiry, so a waiter does it only once the key is gone.
  while ((await presence.exists(key)) || (await presence.hincrbyex(key, 'asked', 1, HOLD_SECONDS)) > 1) {
    await sleep(POLL_MS);
    if (performance.now() >= deadline) throw new Refused('busy');
  }
  try {
    return await work();
  } finally {
    presence.del(key);
  }
}
