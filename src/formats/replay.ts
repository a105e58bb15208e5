import * as v from 'valibot';
import { type GameRecord, layoutOf } from '../core/record';
import { fail, type Result } from '../core/result';
import { MAX_ENTRIES, packRecord, RecordSchema } from './record';
import { type Format, readStored, type StoredProblem, writeStored } from './stored';
import { occursOver } from './text';

/** The game's own replay file. */
const REPLAY: Format<GameRecord> = {
  name: 'replay',
  version: 1,
  schema: v.pipe(
    RecordSchema,
    v.check((record) => layoutOf(record) !== null),
  ),
  pack: packRecord,
};

type ReplayProblem = StoredProblem | { code: 'too-many-moves'; limit: number };

export function readReplay(text: string): Result<GameRecord, ReplayProblem> {
  // Counted in the text, as millions of values take seconds to parse. An entry is one list of up to four,
  // and the log, the mines and the lanterns are three lists more.
  const isHuge = occursOver(text, /\[/g, MAX_ENTRIES + 3) || occursOver(text, /[,{]/g, 5 * MAX_ENTRIES);
  if (!isHuge) return readStored(REPLAY, text);
  const isOurs = text.includes(`"iso-mines-${REPLAY.name}"`);
  return fail(isOurs ? { code: 'too-many-moves', limit: MAX_ENTRIES } : { code: 'other-kind' });
}

export const writeReplay = (record: GameRecord): string => writeStored(REPLAY, record);
