import * as v from 'valibot';
import { compact, MAX_ENTRIES } from '../core/compact';
import { type FieldProblem, fixedFieldProblem } from '../core/levels';
import { type GameRecord, layoutOf } from '../core/record';
import { fail, type Result } from '../core/result';
import { MODE_IDS, type ModeId } from '../modes';
import { parseJson } from './json';
import { FIELD_ENTRIES, PackedRecord, packRecord, RecordSchema, WITH_FLAG_AROUND } from './record';
import { Envelope, readStored, type StoredFormat, type StoredProblem, writeStored } from './stored';
import { occursOver } from './text';

/** A record with the mode that it was played in, where that is known. */
export type Recording = GameRecord & { mode?: ModeId };

/** A mode that this release does not know is as good as none. */
const WithMode = v.object({ mode: v.fallback(v.optional(v.picklist(MODE_IDS)), undefined) });

/** The game's own replay file. */
export const REPLAY: StoredFormat<Recording> = {
  name: 'replay',
  version: 1,
  extension: WITH_FLAG_AROUND,
  schema: v.pipe(
    v.intersect([RecordSchema, WithMode]),
    v.check((record) => layoutOf(record) !== null),
  ),
  pack: (recording) => ({ ...packRecord(recording), mode: recording.mode }),
  parts: [],
};

const WithField = v.object({ setup: v.object(FIELD_ENTRIES) });

export type ReplayProblem =
  | StoredProblem
  | FieldProblem
  | { code: 'bad-value'; path: string }
  | { code: 'impossible-moves' }
  | { code: 'too-many-moves'; limit: number };

export const hasReplayMarker = (text: string): boolean => text.includes(`"iso-mines-${REPLAY.name}"`);

export function readReplay(text: string): Result<Recording, ReplayProblem> {
  if (!hasReplayMarker(text)) return fail({ code: 'other-kind' });
  // Counted in the text, as millions of values take seconds to parse. An entry is one list of up to four,
  // and the log, the mines and the lanterns are three lists more.
  const isHuge = occursOver(text, /\[/g, MAX_ENTRIES + 3) || occursOver(text, /[,{]/g, 5 * MAX_ENTRIES);
  if (isHuge) return fail({ code: 'too-many-moves', limit: MAX_ENTRIES });
  const record = readStored(REPLAY, text);
  if (record.ok || record.problem.code !== 'damaged') return record;
  return fail(causeOfDamage(parseJson(text)));
}

function causeOfDamage(json: unknown): ReplayProblem {
  if (!v.is(Envelope, json)) return { code: 'damaged' };
  const outOfRange = v.is(WithField, json.data) && fixedFieldProblem(json.data.setup);
  if (outOfRange) return outOfRange;
  const [issue] = v.safeParse(PackedRecord, json.data, { abortEarly: true }).issues ?? [];
  if (!issue) return { code: 'impossible-moves' };
  return { code: 'bad-value', path: ['data', ...(issue.path ?? []).map(({ key }) => String(key))].join('.') };
}

export const writeReplay = (record: Recording): string =>
  writeStored(REPLAY, record.log.length > MAX_ENTRIES ? { ...record, ...compact(record) } : record);
