// What the worker has painted is kept in the browser's cache, so that a return need not paint it again.
// The cache holds one terrain. It is only ever a copy, so any failure here costs time and nothing else.

import type { Pen } from '../terrains/terrain';
import type { Painted } from './paint-ahead';

export interface KeptPlace {
  cache: string;
  address: string;
  /** Differs wherever the pictures could: for each build of the painters, each terrain and each detail. */
  version: string;
}

type Canvases = Omit<Painted, 'sprites' | 'glyphs'> & Record<'sprites' | 'glyphs', OffscreenCanvas>;

/** To foil tracking, some browsers hand back noise or a blank in place of a canvas's pixels. */
export function readsCanvasTruly(pen: Pen): boolean {
  pen.fillStyle = 'rgb(40, 80, 120)';
  pen.fillRect(0, 0, 8, 8);
  return pen.getImageData(0, 0, 8, 8).data.every((value, place) => value === [40, 80, 120, 255][place % 4]);
}

/** The body is two PNG files and each sheet's stamps. A header says where each ends. */
export async function keepPictures(
  place: KeptPlace,
  { detail, sprites, glyphs, stamps }: Canvases,
): Promise<void> {
  const files = await Promise.all([sprites.convertToBlob(), glyphs.convertToBlob()]);
  const about = {
    version: place.version,
    detail,
    files: files.map(({ size }) => size),
    stamps: Object.entries(stamps).map(([name, { length }]) => [name, length]),
  };
  const body = new Blob([...files, ...(Object.values(stamps) as Float32Array<ArrayBuffer>[])]);
  const cache = await caches.open(place.cache);
  await cache.put(place.address, new Response(body, { headers: { 'x-painted': JSON.stringify(about) } }));
}

/** The build copies this function's text into the page's head, so it can use nothing from outside itself. */
export async function readKeptPictures({ cache, address, version }: KeptPlace): Promise<Painted | undefined> {
  const response = await caches.match(address, { cacheName: cache });
  const about = JSON.parse(response?.headers.get('x-painted') ?? '{}');
  if (!response || about.version !== version) return undefined;
  const body = await response.blob();
  const [first, second] = about.files as [number, number];
  const options = { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' } as const;
  const [sprites, glyphs, numbers] = await Promise.all([
    createImageBitmap(body.slice(0, first), options),
    createImageBitmap(body.slice(first, first + second), options),
    body.slice(first + second).arrayBuffer(),
  ]);
  const stamps: Record<string, Float32Array> = {};
  let start = 0;
  for (const [name, length] of about.stamps as [string, number][]) {
    stamps[name] = new Float32Array(numbers, start, length);
    start += 4 * length;
  }
  return { detail: about.detail, sprites, glyphs, stamps: stamps as Painted['stamps'] };
}
