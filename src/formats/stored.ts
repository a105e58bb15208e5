import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result';
import { isEqual, isObject, type JsonObject, parseJson } from './json';
import { mergeChanges, type PartlyReadData } from './stored-merge';
import { partsAround, withoutParts } from './stored-parts';

/** A kind of JSON that players keep: `{ "format": "iso-mines-NAME", "version": N, "data": … }`. */
export interface StoredFormat<Value> {
  name: string;
  version: number;
  /**
   * A later version that only adds to this one. It is written only where `data` needs it, so that earlier
   * releases go on opening the rest.
   */
  extension?: { version: number; isNeededBy(data: unknown): boolean };
  /** Reads `data` of this version and of every earlier one. */
  schema: v.GenericSchema<unknown, Value>;
  /** Makes `data`, where that is not the value itself. */
  pack?(value: Value): unknown;
  /**
   * The paths in `data` that can fail alone, with `*` for any key or index; `['*']` if absent. A part that
   * cannot be read is left out of its list, or is null under its key, and stays in storage.
   */
  parts?: readonly string[];
  /** What takes the place of a damaged key of `data` that cannot be null. */
  defaults?: JsonObject;
  /** The paths within an object that tell it from others, at any depth; `id` and `key` if absent. */
  idPaths?: readonly string[];
  /**
   * Joins an imported value to the stored one, so that doing it again changes nothing. Where only one of two things in
   * progress can stay, it is `own` unless the player `prefersImported`. Without this, an import fills only an empty value.
   */
  merge?(own: Value, imported: Value, prefersImported: boolean): Value;
  /** What an import's review counts, in the row `storage.rows[name]`. Without this, the whole value is one. */
  items?(value: Value): unknown[];
}

/** A value as it was read, with all that a later write needs in order to keep what was not understood. */
export interface StoredReading<Value> {
  readonly value: Value;
  /** Something was damaged, and a write will not keep it. */
  readonly isRepaired: boolean;
  /** Null if all of `data` was understood. */
  readonly original: PartlyReadData | null;
  /** Unknown keys beside `data`. */
  readonly extras: JsonObject;
}

export type StoredProblem = { code: 'damaged' | 'newer' | 'other-kind' };

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Finite = v.pipe(v.number(), v.finite());

export const Envelope = v.object({
  format: v.string(),
  version: v.pipe(Count, v.minValue(1)),
  data: v.unknown(),
});

const dataOf = <Value>(format: StoredFormat<Value>, value: Value) =>
  format.pack ? format.pack(value) : value;

/** `before` is what was read when `value` was loaded. Its unknown parts are written back. */
export function toEnvelope<Value>(
  format: StoredFormat<Value>,
  value: Value,
  before?: StoredReading<Value> | null,
): unknown {
  const own = dataOf(format, value);
  const data = before?.original ? mergeChanges(before.original, own, format.idPaths ?? ['id', 'key']) : own;
  const { version } = format.extension?.isNeededBy(data) ? format.extension : format;
  return { format: `iso-mines-${format.name}`, version, data, ...before?.extras };
}

export function fromEnvelope<Value>(
  format: StoredFormat<Value>,
  json: unknown,
): Result<StoredReading<Value>, StoredProblem> {
  const newest = (format.extension ?? format).version;
  // A later release may change everything but the version.
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(newest)) }), json)) {
    return fail({ code: 'newer' });
  }
  if (!v.is(Envelope, json)) return fail({ code: 'damaged' });
  const { format: name, version, data, ...extras } = json;
  if (name !== `iso-mines-${format.name}`) return fail({ code: 'other-kind' });
  const read = readParts(format, data);
  if (!read) return fail({ code: 'damaged' });

  const { value, stored, skipped } = read;
  // What a conversion from an earlier version left behind must not come back.
  if (version < format.version) {
    return ok({ value, extras, original: null, isRepaired: stored !== data || skipped.size > 0 });
  }
  const known = dataOf(format, value);
  const original = isEqual(stored, known) ? null : { stored, known, skipped };
  return ok({ value, extras, original, isRepaired: stored !== data });
}

/** Reads all of `data` but the parts that fail. `stored` is `data` itself unless a default was needed. */
function readParts<Value>({ schema, parts = ['*'], defaults }: StoredFormat<Value>, data: unknown) {
  const whole = v.safeParse(schema, data, { abortEarly: parts.length === 0, abortPipeEarly: true });
  if (whole.success) return { value: whole.output, stored: data, skipped: new Set<string>() };
  const skipped = partsAround(whole.issues, parts);
  if (!skipped) return null;

  let stored = data;
  for (const [key, usual] of Object.entries(defaults ?? {})) {
    if (isObject(stored) && skipped.delete(key)) stored = { ...stored, [key]: usual };
  }
  const rest = v.safeParse(schema, withoutParts(stored, skipped), { abortEarly: true });
  return rest.success ? { value: rest.output, stored, skipped } : null;
}

export const writeStored = <Value>(
  format: StoredFormat<Value>,
  value: Value,
  before?: StoredReading<Value> | null,
): string => JSON.stringify(toEnvelope(format, value, before));

export const openStored = <Value>(
  format: StoredFormat<Value>,
  text: string,
): Result<StoredReading<Value>, StoredProblem> => fromEnvelope(format, parseJson(text));

/** For a value that will not be written back. */
export function readStored<Value>(format: StoredFormat<Value>, text: string): Result<Value, StoredProblem> {
  const reading = openStored(format, text);
  return reading.ok ? ok(reading.value.value) : reading;
}
