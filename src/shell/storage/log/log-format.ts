import * as v from 'valibot';
import { Count, type StoredFormat } from '../../../formats/stored';
import { BaselineSchema, EMPTY_BASELINE } from '../../../progress/log/schema';
import { StoredGameSchema } from '../../../progress/log/stored-games';

const LogSchema = v.object({
  baseline: BaselineSchema,
  games: v.array(StoredGameSchema),
  /** In a backup: games' ids, each with its packed record. */
  records: v.optional(v.array(v.tuple([v.string(), v.unknown()]))),
  /** In localStorage: the revision of the last of `games`. */
  revision: v.optional(Count),
  note: v.optional(v.unknown()),
});
export type StoredLog = v.InferOutput<typeof LogSchema>;

/** The log as a part of a backup, and in localStorage where there is no IndexedDB. */
export const LOG: StoredFormat<StoredLog> = {
  name: 'log',
  version: 1,
  schema: LogSchema,
  parts: ['games.*', 'records.*', 'baseline.records.*'],
};

export const EMPTY_LOG: StoredLog = { baseline: EMPTY_BASELINE, games: [] };
