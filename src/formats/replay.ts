import * as v from 'valibot';
import { compact, MAX_ENTRIES } from '../core/compact';
import { type FieldProblem, fixedProblem } from '../core/levels';
import { type GameRecord, layoutOf } from '../core/record';
import { fail, type Result } from '../core/result';
import { parseJson } from './json';
import { FIELD_ENTRIES, packRecord, RecordSchema } from './record';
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
  parts: [],
};

const WithField = v.object({ data: v.object({ setup: v.object(FIELD_ENTRIES) }) });

type ReplayProblem = StoredProblem | FieldProblem | { code: 'too-many-moves'; limit: number };

export function readReplay(text: string): Result<GameRecord, ReplayProblem> {
  if (!text.includes(`"iso-mines-${REPLAY.name}"`)) return fail({ code: 'other-kind' });
  // Counted in the text, as millions of values take seconds to parse. An entry is one list of up to four,
  // and the log, the mines and the lanterns are three lists more.
  const isHuge = occursOver(text, /\[/g, MAX_ENTRIES + 3) || occursOver(text, /[,{]/g, 5 * MAX_ENTRIES);
  if (isHuge) return fail({ code: 'too-many-moves', limit: MAX_ENTRIES });
  const record = readStored(REPLAY, text);
  if (record.ok || record.problem.code !== 'damaged') return record;
  const json = parseJson(text);
  return fail((v.is(WithField, json) && fixedProblem(json.data.setup)) || record.problem);
}

export const writeReplay = (record: GameRecord): string =>
  writeStored(REPLAY, record.log.length > MAX_ENTRIES ? compact(record) : record);
