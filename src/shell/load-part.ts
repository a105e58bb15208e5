import { words } from '../ui/words';
import type { Messages } from './messages';

/** Runs an `import()`. While it fails the player is told, and can try again; it resolves once that works. */
export type LoadPart = <Part>(importPart: () => Promise<Part>) => Promise<Part>;

const canReachServer = () =>
  fetch(location.href, { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );

export function createLoadPart(messages: Pick<Messages, 'offerRetry'>): LoadPart {
  return async (importPart) => {
    for (let tries = 0; ; tries++) {
      try {
        return await importPart();
      } catch (error) {
        console.warn('A part of the game did not load:', error);
        // A browser remembers a failed import, and a new release has other files. The game is saved.
        if (tries > 0 && (await canReachServer())) location.reload();
        await messages.offerRetry(() => words.value.hud.partMissing);
      }
    }
  };
}

/** Builds something from a part of the game when it is first asked for. */
export function lazily<Part, Built>(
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
