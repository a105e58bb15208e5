import { useEffect, useState } from 'preact/hooks';

/** The blast or the first fireworks have the screen to themselves, and a last hasty tap meets no button. */
const PANEL_DELAY_MS = 1000;

/** Whether a result panel should show: soon after the game ends, or at once if it had ended already. */
export function useResultDue(hasEnded: boolean): boolean {
  const [isDue, setDue] = useState(hasEnded);
  useEffect(() => {
    if (!hasEnded) return;
    const timer = setTimeout(() => setDue(true), PANEL_DELAY_MS);
    return () => clearTimeout(timer);
  }, [hasEnded]);
  return hasEnded && isDue;
}
