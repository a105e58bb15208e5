import * as v from 'valibot';
import { GRADES } from '../core/grades';
import { LEVEL_IDS } from '../core/levels';
import { MODE_IDS } from '../modes';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A record's value, when it was set, the game that set it, and for a time the record that it beat. */
const Best = v.object({ value: Count, date: Count, gameId: v.string(), beat: v.optional(Count) });

const RecordCategory = {
  level: v.picklist(LEVEL_IDS),
  /** The run's first field as `WxHxM`, which keeps custom fields apart. */
  size: v.string(),
  mode: v.picklist(MODE_IDS),
  noGuess: v.boolean(),
  /** How hard the field was asked to be. Graded fields have records of their own. */
  grade: v.optional(v.picklist(GRADES)),
};

export const CategoryRecords = v.object({
  ...RecordCategory,
  time: v.nullable(Best),
  score: v.nullable(Best),
});

export const PastGame = v.object({
  ...RecordCategory,
  id: v.string(),
  date: Count,
  won: v.boolean(),
  timeMs: Count,
  xp: Count,
  rankPoints: Count,
});

export const ProfileSchema = v.object({
  xp: Count,
  rankPoints: Count,
  games: Count,
  wins: Count,
  /** Those of `games` that were on trivial fields, and so lead to no award. */
  trivialGames: v.optional(Count),
  streak: Count,
  bestStreak: Count,
  flags: Count,
  /** Right flags in a row, across games. */
  flagRun: Count,
  bestFlagRun: Count,
  lanterns: Count,
  cellsDug: Count,
  largestCascade: Count,
  /** The furthest field reached in Builder. */
  builderField: Count,
  /** The furthest stop reached in Expedition. */
  furthestStop: v.optional(Count),
  achievements: v.array(v.string()),
  records: v.array(CategoryRecords),
  /** The latest games, oldest first. Their ids keep a game from being counted twice. */
  recent: v.array(PastGame),
  /** The last few games that ended in this browser, which a merge may push out of `recent`. */
  endedHere: v.optional(v.array(v.string())),
  /** The log holds what this profile had counted before there was one. */
  isLogged: v.optional(v.boolean()),
  /** The date of the last daily field begun. */
  dailyTried: v.nullable(v.string()),
  /** What the server last said of the signed-in account, so that it also shows with no network. */
  online: v.optional(
    v.object({ nickname: v.string(), points: Count, coins: Count, terrains: v.array(v.string()) }),
  ),
});

export type Profile = v.InferOutput<typeof ProfileSchema>;
export type Best = v.InferOutput<typeof Best>;
export type CategoryRecords = v.InferOutput<typeof CategoryRecords>;
export type PastGame = v.InferOutput<typeof PastGame>;
export type RecordCategory = Pick<CategoryRecords, keyof typeof RecordCategory>;

export const EMPTY_PROFILE: Profile = {
  xp: 0,
  rankPoints: 0,
  games: 0,
  wins: 0,
  streak: 0,
  bestStreak: 0,
  flags: 0,
  flagRun: 0,
  bestFlagRun: 0,
  lanterns: 0,
  cellsDug: 0,
  largestCascade: 0,
  builderField: 0,
  achievements: [],
  records: [],
  recent: [],
  dailyTried: null,
};

/** Rank follows solo and online points together. */
export const totalRankPoints = ({ rankPoints, online }: Profile): number =>
  rankPoints + (online?.points ?? 0);

export const sameCategory = (a: RecordCategory, b: RecordCategory): boolean =>
  a.size === b.size && a.mode === b.mode && a.noGuess === b.noGuess && a.grade === b.grade;

export const hasCounted = ({ recent, endedHere }: Profile, id: string): boolean =>
  recent.some((game) => game.id === id) || (endedHere?.includes(id) ?? false);
