import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Refused } from '../../src/server/refused';
import { Unavailable, viaRedis, withTimeout } from '../../src/server/unavailable';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a service that never answers is given up on with a second to spare of the five', async () => {
  const failed = vi.fn();
  withTimeout('database', new Promise(() => {})).catch(failed);
  await vi.advanceTimersByTimeAsync(4000);
  expect(failed.mock.calls).toEqual([[expect.any(Unavailable)]]);
});

test('a failure of Redis is an outage, a refusal stays one, and neither leaves a timer', async () => {
  await expect(viaRedis(Promise.reject(new Error('Connection is closed.')))).rejects.toThrow(Unavailable);
  await expect(viaRedis(Promise.reject(new Refused('no-room')))).rejects.toThrow(Refused);
  expect(vi.getTimerCount()).toBe(0);
});
