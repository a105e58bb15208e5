import { useEffect, useState } from 'preact/hooks';

/** Whole seconds since `key` last changed. */
export function useSecondsSince(key: unknown): number {
  const [count, setCount] = useState({ key, seconds: 0 });
  useEffect(() => {
    const since = performance.now();
    const timer = setInterval(
      () => setCount({ key, seconds: Math.round((performance.now() - since) / 1000) }),
      1000,
    );
    return () => clearInterval(timer);
  }, [key]);
  return count.key === key ? count.seconds : 0;
}
