// What an expedition stores. A `key` names a pack: a shipped one's folder, or `own:` and the author's id.
import * as v from 'valibot';
import { packRecord, WITH_FLAG_AROUND } from '../../formats/record';
import { FieldStateSchema } from '../../formats/saved-game';
import { Count, Finite, type StoredFormat } from '../../formats/stored';
import { FIELD_KEYS, type FieldKey } from '../../packs/minefield';
import type { PackFile } from '../../packs/pack';
import type { RunState } from '../../packs/run';

/** One entry for each pack. `choose` settles a pack that both lists have. */
function mergeByPack<Entry extends { key: string }>(
  own: Entry[],
  imported: Entry[],
  choose: (ours: Entry, theirs: Entry) => Entry,
): Entry[] {
  const merged = new Map(own.map((entry) => [entry.key, entry]));
  for (const theirs of imported) {
    const ours = merged.get(theirs.key);
    merged.set(theirs.key, ours ? choose(ours, theirs) : theirs);
  }
  return [...merged.values()];
}

const Names = v.array(v.string());
const Amounts = v.array(v.tuple([v.string(), Finite]));

const StateSchema: v.GenericSchema<unknown, RunState> = v.object({
  seed: Count,
  draws: Count,
  steps: Count,
  trail: Names,
  terrain: v.string(),
  values: Amounts,
  things: v.array(
    v.object({
      id: Count,
      item: v.string(),
      socket: v.nullable(v.object({ holder: Count, slot: v.string() })),
    }),
  ),
  news: v.object({
    said: v.array(v.objectWithRest({ en: v.string() }, v.string())),
    changes: Amounts,
    given: Names,
    taken: Names,
  }),
});

const FieldSchema = v.object({
  plan: v.object(Object.fromEntries(FIELD_KEYS.map((key) => [key, Count])) as Record<FieldKey, typeof Count>),
  ...FieldStateSchema.entries,
});
export type SavedField = v.InferOutput<typeof FieldSchema>;

const SavedRunSchema = v.object({ key: v.string(), state: StateSchema, field: v.nullable(FieldSchema) });
export type SavedRun = v.InferOutput<typeof SavedRunSchema>;

/** Whether the player has done anything in a run: gear and a field can come before its first step. */
export const isBegun = ({ state, field }: SavedRun): boolean =>
  state.steps > 0 || field !== null || state.things.some(({ socket }) => socket !== null);

export interface SavedRuns {
  /** The run that is on the screen. */
  shown: string | null;
  runs: SavedRun[];
}

export const SAVES: StoredFormat<SavedRuns> = {
  name: 'expedition',
  version: 1,
  extension: WITH_FLAG_AROUND,
  schema: v.object({ shown: v.nullable(v.string()), runs: v.array(SavedRunSchema) }),
  parts: ['shown', 'runs.*', 'runs.*.field.camera'],
  idPaths: ['id', 'key', 'seed'],
  merge: (own, imported, prefersImported) => ({
    shown: own.shown,
    runs: mergeByPack(own.runs, imported.runs, (ours, theirs) =>
      isBegun(theirs) && (prefersImported || !isBegun(ours)) ? theirs : ours,
    ),
  }),
  items: ({ runs }) => runs.filter(isBegun),
  pack: ({ shown, runs }) => ({
    shown,
    runs: runs.map((run) => ({
      ...run,
      field: run.field && { ...run.field, record: packRecord(run.field.record) },
    })),
  }),
};

const RecordsSchema = v.object({
  key: v.string(),
  runs: Count,
  wins: Count,
  /** The seed of the run that was entered last, so that none counts twice. */
  last: Count,
  best: v.array(v.object({ seed: Count, score: Finite, won: v.boolean(), date: Count })),
  /** The last run that reached an end, so that a new run does not take its ending away. */
  ending: v.optional(StateSchema),
});
export type PackRecords = v.InferOutput<typeof RecordsSchema>;

const BEST_KEPT = 5;

export const bestOf = (runs: PackRecords['best']): PackRecords['best'] =>
  [...runs].sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score).slice(0, BEST_KEPT);

/** Two copies may share any number of runs, so the greater count stands for both. */
function mergeRecords(own: PackRecords, imported: PackRecords): PackRecords {
  const best = bestOf([
    ...own.best,
    ...imported.best.filter(({ seed }) => !own.best.some((run) => run.seed === seed)),
  ]);
  return {
    ...own,
    runs: Math.max(own.runs, imported.runs, best.length),
    wins: Math.max(own.wins, imported.wins, best.filter(({ won }) => won).length),
    best,
    ending: own.ending ?? imported.ending,
  };
}

export const RECORDS: StoredFormat<PackRecords[]> = {
  name: 'expedition-records',
  version: 1,
  schema: v.array(RecordsSchema),
  parts: ['*', '*.best.*', '*.ending'],
  idPaths: ['key', 'seed'],
  merge: (own, imported) => mergeByPack(own, imported, mergeRecords),
  items: (all) => all.flatMap(({ best }) => best),
};

export const OWN_PACKS: StoredFormat<{ key: string; files: PackFile[] }[]> = {
  name: 'packs',
  version: 1,
  schema: v.array(
    v.object({ key: v.string(), files: v.array(v.object({ name: v.string(), text: v.string() })) }),
  ),
  idPaths: ['key', 'name'],
  merge: (own, imported, prefersImported) =>
    mergeByPack(own, imported, (ours, theirs) => (prefersImported ? theirs : ours)),
  items: (packs) => packs,
};
