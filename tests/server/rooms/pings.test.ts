import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MOST_UNANSWERED, PING_MS, pingUntilClosed } from '../../../src/server/rooms/pings';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function pingedSocket() {
  const socket = Object.assign(new EventEmitter(), {
    ping: vi.fn(),
    terminate: vi.fn(() => socket.emit('close')),
  });
  pingUntilClosed(socket);
  return socket;
}

test('a socket lasts while it answers, is ended when it stops, and leaves no timer', () => {
  const socket = pingedSocket();
  for (let pings = 0; pings < 10; pings++) {
    vi.advanceTimersByTime(PING_MS);
    socket.emit('pong');
  }
  vi.advanceTimersByTime(MOST_UNANSWERED * PING_MS);
  expect(socket.terminate).not.toHaveBeenCalled();
  vi.advanceTimersByTime(PING_MS);
  expect([socket.terminate.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test('sockets that came at different times are not pinged together', () => {
  const first = pingedSocket();
  vi.advanceTimersByTime(PING_MS / 2);
  const second = pingedSocket();
  vi.advanceTimersByTime(PING_MS / 2);
  expect([first, second].map(({ ping }) => ping.mock.calls.length)).toEqual([1, 0]);
});
