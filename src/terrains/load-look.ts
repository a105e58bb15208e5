import { type Lazy, lazy } from '../core/lazy';
import { terrainOf } from '.';
import type { Terrain } from './terrain';

/** The folder of the look that stands in for any terrain. It has no music, and is not in the list. */
export const HIGH_CONTRAST = 'high-contrast';

const looks: Record<string, Lazy<Terrain>> = {};

/** A terrain's paintings and shaders. An unknown id gives those of the default terrain. */
export function lookOf(id: string): Lazy<Terrain> {
  const folder = id === HIGH_CONTRAST ? id : terrainOf(id).id;
  return (looks[folder] ??= lazy(async () => (await import(`./${folder}/look.ts`)).look));
}
