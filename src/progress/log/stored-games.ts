import * as v from 'valibot';
import type { LoggedGame } from '../logged-game';
import { canonicalJson, mergeGame } from './merge';
import { LoggedGameSchema } from './schema';

/** A game as it is stored, which may be of a kind that only a later release reads. */
export interface StoredGame {
  id: string;
}

export const StoredGameSchema: v.GenericSchema<unknown, StoredGame> = v.looseObject({ id: v.string() });

export const isReadable = (game: unknown): game is LoggedGame => v.is(LoggedGameSchema, game);

/** What to store for a game that arrives; null if the known one stands. */
export function changedGame(known: StoredGame | undefined, game: StoredGame): StoredGame | null {
  if (!known) return game;
  if (!isReadable(game)) return null;
  if (!isReadable(known)) return game;
  const merged = mergeGame(known, game);
  return canonicalJson(merged) === canonicalJson(known) ? null : merged;
}
