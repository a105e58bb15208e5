import { lazy } from '../core/lazy';

/** The stage's modules that the first frame does without. Each one's `value` is set once it has arrived. */
export const LATER = {
  emitters: lazy(() => import('./emitters')),
};

/** The stage calls this after its first frame. A module that fails to arrive is asked for again at the next call. */
export const loadLater = (): Promise<unknown> =>
  Promise.allSettled(Object.values(LATER).map((module) => module.load()));
