const CHECKS_TO_RESTART = 2;
const CHECKS_TO_CLOSE = 6;

/**
 * Back from the background, WebKit can call a context `running` while its clock stands still and nothing
 * sounds. Returns a check to make at intervals while there should be sound. It suspends such a context for
 * `resume` to start again, and closes one that stays stalled, so that the next gesture makes a new one.
 */
export function stallCheck(context: AudioContext, resume: () => void): () => void {
  let clock = -1;
  let stalledChecks = 0;
  return () => {
    stalledChecks = context.currentTime === clock ? stalledChecks + 1 : 0;
    clock = context.currentTime;
    if (stalledChecks === CHECKS_TO_RESTART) context.suspend().then(resume, () => {});
    if (stalledChecks === CHECKS_TO_CLOSE) context.close().catch(() => {});
  };
}
