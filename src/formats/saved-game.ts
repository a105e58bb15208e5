import * as v from 'valibot';
import { GRADES } from '../core/grades';
import { HOURS } from '../core/hours';
import { PlanSchema } from './plan';
import { packRecord, RecordSchema, WITH_FLAG_AROUND } from './record';
import { Count, Finite, type StoredFormat } from './stored';

const ResultsSchema = v.array(
  v.object({ won: v.boolean(), timeMs: Count, score: Count, hinted: v.optional(v.boolean()) }),
);

const MatchSchema = v.object({
  plan: PlanSchema,
  /** The run's fields before this one. */
  results: ResultsSchema,
  /** The run before this one, if it ended with no result panel to sum it up. */
  endedRun: v.optional(ResultsSchema),
  /** Drawn at the first dig, so that two tabs on one untouched field play two games. */
  id: v.nullable(v.string()),
  /** The scene's seed. */
  scenery: Count,
  /** False also where the generator gave up on this field. */
  noGuess: v.boolean(),
  /** The plan's grade, once a field of it has been laid. */
  grade: v.optional(v.picklist(GRADES)),
  /** The run changes nothing in the profile. */
  practice: v.boolean(),
  /** A second try from before a mistake. It is practice, and the loss is already in `results`. */
  retry: v.boolean(),
  /** What the scene's seed drew when the field was laid out. A field without it is at noon. */
  hour: v.optional(v.picklist(HOURS)),
});

/** One field of a run: all about it that is not in its record. */
export type Match = v.InferOutput<typeof MatchSchema>;

const CameraSchema = v.object({
  x: Finite,
  y: Finite,
  tileWidth: v.pipe(Finite, v.gtValue(0)),
  fitted: v.boolean(),
});

export const FieldStateSchema = v.object({
  record: RecordSchema,
  timeMs: Count,
  /** Paused by the player, not by a hidden page or a menu. */
  paused: v.boolean(),
  camera: v.nullable(CameraSchema),
  /** The flag switch. A field without it leaves the switch as it is. */
  flagging: v.optional(v.boolean()),
});
/** A field as it is left, in solo play or on an expedition. */
export type FieldState = v.InferOutput<typeof FieldStateSchema>;

const SnapshotSchema = v.object({ match: MatchSchema, ...FieldStateSchema.entries });
export type Snapshot = v.InferOutput<typeof SnapshotSchema>;

export interface SavedGame {
  current: Snapshot;
  /** A game that was left a moment ago, while that can still be undone. */
  abandoned: Snapshot | null;
}

const pack = (snapshot: Snapshot | null) => snapshot && { ...snapshot, record: packRecord(snapshot.record) };

/** A field has no id before its first dig, so its scenery and its place in the run tell it from others. */
const idPaths = ['match.scenery', 'match.results.length'];

export const SAVED_GAME: StoredFormat<SavedGame | null> = {
  name: 'game',
  version: 1,
  extension: WITH_FLAG_AROUND,
  schema: v.nullable(v.object({ current: SnapshotSchema, abandoned: v.nullable(SnapshotSchema) })),
  parts: ['abandoned', 'current.camera'],
  idPaths,
  pack: (saved) => saved && { current: pack(saved.current), abandoned: pack(saved.abandoned) },
};

/** Unfinished games whose place as the saved game another tab took, oldest first. */
export const PARKED_GAMES: StoredFormat<Snapshot[]> = {
  name: 'parked',
  version: 1,
  extension: WITH_FLAG_AROUND,
  schema: v.array(SnapshotSchema),
  parts: ['*', '*.camera'],
  idPaths,
  pack: (games) => games.map(pack),
};
