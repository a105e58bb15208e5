import type { GraphicsOptions } from '../core/surface';
import { createPen } from '../terrains/paint/pen';
import type { Terrain } from '../terrains/terrain';
import { spritesOf } from './packing';
import { QUALITIES } from './quality';
import { SpriteSheet } from './sprite-sheet';
import { Job } from './steps';

/** Storage that is slower than this, in ms, is not worth waiting for. */
const MAX_WAIT_MS = 300;

let ahead: { terrain: Terrain; sheet: SpriteSheet; job: Job<null> } | null = null;
let hasStageBegun = false;
let lookUp: Promise<unknown> = Promise.resolve();

/** It holds one sheet, for each address that the game is served from. */
const openCache = () => caches.open(`iso-mines sprites ${new URL('.', location.href).href}`);

async function restore(sheet: SpriteSheet, key: string): Promise<void> {
  const stored = await (await openCache()).match(key);
  if (!stored) return;
  const picture = await createImageBitmap(await stored.blob());
  sheet.fillFrom(picture);
  picture.close();
}

/** Against fingerprinting, some browsers answer any reading of a canvas with noise. */
function canReadCanvas(): boolean {
  const pen = createPen(1, 1);
  pen.fillStyle = '#0a141e';
  pen.fillRect(0, 0, 1, 1);
  return pen.getImageData(0, 0, 1, 1).data.join() === '10,20,30,255';
}

async function store(sheet: SpriteSheet, key: string): Promise<void> {
  if (!canReadCanvas()) return;
  const picture = await new Promise<Blob | null>((resolve) => sheet.pen.canvas.toBlob(resolve));
  const cache = await openCache();
  for (const other of await cache.keys()) await cache.delete(other);
  if (picture) await cache.put(key, new Response(picture));
}

/**
 * The site's page calls this as soon as it has a terrain, so that the sprites are painted while the stage is still
 * on its way; on a return they come from a stored picture. `version` changes with the code that paints them.
 */
export function paintAhead(terrain: Terrain, quality: GraphicsOptions['quality'], version: string): void {
  if (hasStageBegun) return;
  const { detail } = QUALITIES[quality] ?? QUALITIES.auto;
  const sheet = new SpriteSheet(spritesOf(terrain), detail);
  const job = new Job(null, sheet.paintAll(false));
  const key = `sprites?${version}&${detail}`;
  ahead = { terrain, sheet, job };
  // Without storage the sheet is painted each time.
  sheet.onPainted = () => void store(sheet, key).catch(() => {});
  const late = new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS));
  lookUp = Promise.race([restore(sheet, key).catch(() => {}), late]);
  // The stage meets the same fault when it paints for itself, and reports it.
  lookUp.then(() => job.run()).catch(() => (ahead = null));
}

/** Resolves once it is known whether there is a stored picture. */
export const storedSheetLookUp = (): Promise<unknown> => lookUp;

/** The sheet that was begun ahead, if it is the right one, and otherwise a blank one. */
export function sheetFor(terrain: Terrain, detail: number): SpriteSheet {
  const begun = ahead;
  ahead = null;
  hasStageBegun = true;
  begun?.job.cancel();
  const fits = begun?.terrain === terrain && begun.sheet.detail === detail;
  return fits ? begun.sheet : new SpriteSheet(spritesOf(terrain), detail);
}
