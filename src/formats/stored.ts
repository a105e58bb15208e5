import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result';

/** A kind of JSON that players keep: `{ "format": "iso-mines-NAME", "version": N, "data": … }`. */
export interface Format<Value> {
  name: string;
  version: number;
  /** Reads `data` of this version and of every earlier one. */
  schema: v.GenericSchema<unknown, Value>;
  /** Makes `data`, where that is not the value itself. */
  pack?(value: Value): unknown;
}

export type StoredProblem = { code: 'damaged' | 'newer' | 'other-kind' };

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Finite = v.pipe(v.number(), v.finite());

const Envelope = v.object({ format: v.string(), version: v.pipe(Count, v.minValue(1)), data: v.unknown() });

export function wrap<Value>(format: Format<Value>, value: Value): unknown {
  const data = format.pack ? format.pack(value) : value;
  return { format: `iso-mines-${format.name}`, version: format.version, data };
}

export function unwrap<Value>(format: Format<Value>, json: unknown): Result<Value, StoredProblem> {
  // A later release may change everything but the version.
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(format.version)) }), json)) {
    return fail({ code: 'newer' });
  }
  if (!v.is(Envelope, json)) return fail({ code: 'damaged' });
  if (json.format !== `iso-mines-${format.name}`) return fail({ code: 'other-kind' });
  const parsed = v.safeParse(format.schema, json.data, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : fail({ code: 'damaged' });
}

export const writeStored = <Value>(format: Format<Value>, value: Value): string =>
  JSON.stringify(wrap(format, value));

export function readStored<Value>(format: Format<Value>, text: string): Result<Value, StoredProblem> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return fail({ code: 'damaged' });
  }
  return unwrap(format, json);
}
