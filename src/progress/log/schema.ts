import * as v from 'valibot';
import { HOURS } from '../../core/hours';
import { MAX_SIDE } from '../../core/levels';
import type { LoggedGame } from '../logged-game';
import { CategoryRecords, Count, PastGame } from '../profile';

const Name = v.pipe(v.string(), v.maxLength(64));
const Side = v.pipe(Count, v.minValue(1), v.maxValue(MAX_SIDE));
/** The last moment that a date can stand for. */
const Moment = v.pipe(Count, v.maxValue(8.64e15));

/** Keys that a later release adds are kept. */
export const LoggedGameSchema: v.GenericSchema<unknown, LoggedGame> = v.looseObject({
  ...PastGame.entries,
  id: Name,
  date: Moment,
  score: v.optional(Count),
  bbbv: v.optional(Count),
  clearedBbbv: v.optional(Count),
  clicks: v.optional(Count),
  hints: v.optional(Count),
  grown: v.optional(Count),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  island: v.optional(
    v.looseObject({
      width: Side,
      height: Side,
      mines: v.pipe(v.string(), v.regex(/^[\da-f]*$/)),
      terrain: Name,
      scenery: Count,
      hour: v.optional(v.picklist(HOURS)),
    }),
  ),
  counts: v.optional(
    v.looseObject({
      flags: Count,
      lastFlagRun: Count,
      lanterns: Count,
      cellsDug: Count,
      trivial: v.optional(v.boolean()),
    }),
  ),
  patterns: v.optional(v.array(Name)),
});

const Amounts = v.record(Name, Count);

/** All of the profile that its games do not tell. Every part merges by keeping the greater. */
export const BaselineSchema = v.object({
  /** The most that each of the profile's counters has shown on any device. Its XP is that of games alone. */
  highest: Amounts,
  /** What the counters of flags, lanterns and the like held from before the log. */
  before: Amounts,
  /** For each profile from before the log, the sums of the games up to `until` that it had stopped listing. */
  unlisted: v.array(v.object({ until: Count, sums: Amounts })),
  /** The runs as they stood after the last game from before the log. */
  runs: v.object({ date: Count, streak: Count, flagRun: Count }),
  achievements: v.array(Name),
  records: v.array(CategoryRecords),
  /** The dates of the daily fields that were begun, also those given up too soon to count as games. */
  dailiesTried: v.array(Name),
});
export type Baseline = v.InferOutput<typeof BaselineSchema>;

/** A player's progress. Two of them merge by union. */
export interface Progress {
  baseline: Baseline;
  games: readonly LoggedGame[];
}

export const EMPTY_BASELINE: Baseline = {
  highest: {},
  before: {},
  unlisted: [],
  runs: { date: 0, streak: 0, flagRun: 0 },
  achievements: [],
  records: [],
  dailiesTried: [],
};
