import { lazy } from '../core/lazy';

/** The stage's modules that the first frame does without. Each one's `value` is set once it has arrived. */
export const LATER = {
  emitters: lazy(() => import('./emitters')),
};

let onFirstFrame: () => void;
/** Resolves once a frame is on the screen. Work that would compete with that frame waits for it. */
export const firstFrame = new Promise<void>((resolve) => {
  onFirstFrame = resolve;
});

/** The stage calls this after its first frame. A module that fails to arrive is asked for again at the next call. */
export function loadLater(): Promise<unknown> {
  onFirstFrame();
  return Promise.allSettled(Object.values(LATER).map((module) => module.load()));
}
