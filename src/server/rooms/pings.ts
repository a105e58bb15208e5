export const PING_MS = 3000;
export const MOST_UNANSWERED = 2;

interface PingedSocket {
  ping(): void;
  terminate(): void;
  on(event: 'pong' | 'close', listener: () => void): unknown;
}

/** Ends a socket that has gone silent. Colyseus would ping all sockets in one go, while every move waits. */
export function pingUntilClosed(socket: PingedSocket): void {
  let unanswered = 0;
  const timer = setInterval(
    () => (unanswered++ < MOST_UNANSWERED ? socket.ping() : socket.terminate()),
    PING_MS,
  );
  socket.on('pong', () => {
    unanswered = 0;
  });
  socket.on('close', () => clearInterval(timer));
}
