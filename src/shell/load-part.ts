import { words } from '../ui/words';
import type { Messages } from './messages';

/** Runs an `import()`. While it fails the player is told, and can try again; it resolves once that works. */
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
  messages: Pick<Messages, 'offerRetry'>,
  loadStyles: () => Promise<void>,
): LoadPart {
  /** Each failure's message takes the place of the last, so its button must serve them all. */
  const waiting: (() => void)[] = [];
  const askToRetry = () =>
    new Promise<void>((retry) => {
      waiting.push(retry);
      void messages
        .offerRetry(() => words.value.hud.partMissing)
        .then(() => {
          for (const each of waiting.splice(0)) each();
        });
    });

  return async (importPart) => {
    for (let tries = 0; ; tries++) {
      try {
        const [part] = await Promise.all([importPart(), loadStyles()]);
        return part;
      } catch (error) {
        console.warn('A part of the game did not load:', error);
        if (tries > 0) await reloadIfServerAnswers();
        await askToRetry();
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
