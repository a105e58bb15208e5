import * as v from 'valibot';
import { LEVEL_IDS } from '../core/levels';
import { MODE_IDS } from '../modes';
import { PackedRecord, WITH_FLAG_AROUND } from './record';
import { Count, type StoredFormat } from './stored';

const StoredReplay = v.object({
  /** The game's id, which a record in the profile may name. */
  id: v.string(),
  date: Count,
  level: v.picklist(LEVEL_IDS),
  mode: v.picklist(MODE_IDS),
  won: v.boolean(),
  timeMs: Count,
  terrain: v.string(),
  /** What sets it apart from an ordinary game that counted. */
  practice: v.optional(v.boolean()),
  retry: v.optional(v.boolean()),
  daily: v.optional(v.boolean()),
  /** Folded only when it is watched, as folding them all would slow the start. */
  record: PackedRecord,
});
export type StoredReplay = v.InferOutput<typeof StoredReplay>;

/** Oldest first. */
export const REPLAY_LIST: StoredFormat<StoredReplay[]> = {
  name: 'replays',
  version: 1,
  extension: WITH_FLAG_AROUND,
  schema: v.array(StoredReplay),
};
