import { type Lazy, lazy } from '../core/lazy';
import { terrainOf } from '.';
import type { Music } from './music';
import type { Terrain } from './terrain';

/** The folder of the look that stands in for any terrain. It has no music, and is not in the list. */
export const HIGH_CONTRAST = 'high-contrast';

const looks: Record<string, Lazy<Terrain>> = {};
const tunes: Record<string, Lazy<Music>> = {};

/** A terrain's paintings and shader. An unknown id gives those of the default terrain. */
export function lookOf(id: string): Lazy<Terrain> {
  const folder = id === HIGH_CONTRAST ? id : terrainOf(id).id;
  return (looks[folder] ??= lazy(async () => (await import(`./${folder}/look.ts`)).look));
}

export function musicOf(id: string): Lazy<Music> {
  const folder = terrainOf(id).id;
  return (tunes[folder] ??= lazy(async () => (await import(`./${folder}/music.ts`)).music));
}
