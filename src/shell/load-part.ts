import { words } from '../ui/words';
import { withDeadline } from './deadline';
import type { Messages } from './messages';

/** Runs an `import()`. While it fails or hangs the player is told, and can try again; it resolves once that works. */
export type LoadPart = <Part>(importPart: () => Promise<Part>) => Promise<Part>;

/**
 * For a retry that has failed. If the server answers, then the browser remembers the failed import, or a new release
 * has other files. Only a reload mends those, and the game is saved.
 */
export async function reloadIfServerAnswers(): Promise<void> {
  const answer = await fetch(location.href, { method: 'HEAD', cache: 'no-store' }).catch(() => null);
  if (answer?.ok) location.reload();
}

/** No part is handed over before `loadStyles` has brought the styles of all of them. */
export function createLoadPart(
  messages: Pick<Messages, 'offerRetry' | 'withdraw'>,
  loadStyles: () => Promise<void>,
): LoadPart {
  /** Each failure's message takes the place of the last, so its button must serve them all. */
  const waiting = new Set<() => void>();
  const text = () => words.value.hud.partMissing;
  /** Resolves when the player asks, or when a part that was only slow comes after all. */
  const askToRetry = (loading: Promise<unknown>) =>
    new Promise<void>((retry) => {
      waiting.add(retry);
      void messages.offerRetry(text).then(() => {
        for (const each of waiting) each();
        waiting.clear();
      });
      function onArrival(): void {
        if (waiting.delete(retry) && waiting.size === 0) messages.withdraw(text);
        retry();
      }
      loading.then(onArrival, () => {});
    });

  return async (importPart) => {
    for (let tries = 0; ; tries++) {
      const loading = Promise.all([importPart(), loadStyles()]);
      try {
        const [part] = await withDeadline(loading);
        return part;
      } catch (error) {
        console.warn('A part of the game did not load:', error);
        if (tries > 0) await reloadIfServerAnswers();
        await askToRetry(loading);
      }
    }
  };
}

/** Builds something from a part of the game when it is first asked for. */
export function buildOnFirstUse<Part, Built>(
  load: LoadPart,
  importPart: () => Promise<Part>,
  build: (part: Part) => Built,
): () => Promise<Built> {
  let built: Built | undefined;
  return async () => {
    const part = await load(importPart);
    built ??= build(part);
    return built;
  };
}
