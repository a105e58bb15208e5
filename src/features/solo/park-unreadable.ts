import * as v from 'valibot';
import { parseJson } from '../../formats/json';
import { PARKED_GAMES, SAVED_GAME, type Snapshot } from '../../formats/saved-game';
import { Envelope, fromEnvelope } from '../../formats/stored';
import type { StoredValue } from '../../shell/storage/stored-value';

const WithGame = v.object({ data: v.object({ current: v.looseObject({ match: v.looseObject({}) }) }) });

/**
 * The next game will take the place of a saved one that cannot be read, such as one in a later release's
 * mode. Among the parked games it lasts, and comes back in a release that can play it.
 */
export function parkUnreadableGame(text: string, parked: StoredValue<Snapshot[]>): void {
  const json = parseJson(text);
  const saved = fromEnvelope(SAVED_GAME, json);
  if (saved.ok || saved.problem.code !== 'damaged' || !v.is(WithGame, json)) return;
  const list = parked.export();
  if (!v.is(Envelope, list) || !Array.isArray(list.data)) return;
  const longer = fromEnvelope(PARKED_GAMES, {
    ...list,
    data: [...(list.data as unknown[]), json.data.current],
  });
  if (longer.ok) parked.import(longer.value);
}
