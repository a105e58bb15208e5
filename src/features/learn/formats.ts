import * as v from 'valibot';
import { PATTERN_IDS } from '../../core/patterns';
import { Count, type StoredFormat } from '../../formats/stored';
import { LESSON_IDS } from './lessons';

const Progress = v.object({
  /** The ids of the lessons that have been passed. */
  passed: v.array(v.string()),
  /** For each pattern, the most drills solved in a row. */
  best: v.record(v.string(), Count),
});
export type Progress = v.InferOutput<typeof Progress>;

export const NO_PROGRESS: Progress = { passed: [], best: {} };

export function joinProgress(own: Progress, added: Progress): Progress {
  const best = { ...own.best };
  for (const [id, count] of Object.entries(added.best)) if (!((best[id] ?? -1) > count)) best[id] = count;
  return { passed: [...new Set([...own.passed, ...added.passed])], best };
}

export const SCHOOL: StoredFormat<Progress> = {
  name: 'school',
  version: 1,
  schema: Progress,
  parts: ['passed.*'],
  merge: joinProgress,
  items: ({ passed, best }) => [...passed, ...Object.entries(best)],
};

/** How far a lesson or drill has come, once it is begun. */
const Begun = v.object({
  opened: v.array(Count),
  flagged: v.array(Count),
  help: Count,
  /** It has had no miss and no help. */
  isClean: v.boolean(),
});
export type Begun = v.InferOutput<typeof Begun>;

const DrillPlace = v.object({
  drill: v.picklist(PATTERN_IDS),
  seed: Count,
  streak: Count,
  begun: v.optional(Begun),
});
export type DrillPlace = v.InferOutput<typeof DrillPlace>;

const Place = v.union([v.object({ lesson: v.picklist(LESSON_IDS), begun: v.optional(Begun) }), DrillPlace]);
export type Place = v.InferOutput<typeof Place>;

/** The lesson or drill that is on the screen. It serves a reload, and is no part of a backup. */
export const PLACE: StoredFormat<Place> = { name: 'school-place', version: 1, schema: Place, parts: [] };
