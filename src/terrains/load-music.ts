import { type Lazy, lazy } from '../core/lazy';
import { terrainOf } from '.';
import type { Music } from './music';

const pieces: Record<string, Lazy<Music>> = {};

/** An unknown id gives the default terrain's. */
export function musicOf(id: string): Lazy<Music> {
  const folder = terrainOf(id).id;
  return (pieces[folder] ??= lazy(async () => (await import(`./${folder}/music.ts`)).music));
}
