/** Keeps the screen on until the returned function is called. Where that is refused, the screen may sleep. */
export function stayAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  // The browser lets go of the lock whenever the page is hidden.
  const take = () => {
    if (!document.hidden && 'wakeLock' in navigator)
      lock = navigator.wakeLock.request('screen').catch(() => null);
  };
  take();
  document.addEventListener('visibilitychange', take);
  return () => {
    document.removeEventListener('visibilitychange', take);
    void lock.then((held) => held?.release());
  };
}
