// A field is saved after each move. Between moves, these save its clock and camera.

export const SAVE_EVERY_SECONDS = 5;
const CAMERA_REST_MS = 250;

/** Calls `save` once the camera has come to rest, and as the page closes, until `signal` aborts. */
export function saveWhenInputRests(save: () => void, signal?: AbortSignal): void {
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = window.setTimeout(save, CAMERA_REST_MS);
  };
  for (const name of ['pointerup', 'wheel', 'keyup']) addEventListener(name, wait, { signal });
  addEventListener('pagehide', save, { signal });
  signal?.addEventListener('abort', () => clearTimeout(timer));
}
