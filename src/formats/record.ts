import * as v from 'valibot';
import type { Action } from '../core/game';
import { areaOf } from '../core/grid';
import { fixedFieldProblem } from '../core/levels';
import { fold, type GameRecord, type LogEntry } from '../core/record';
import { isObject } from './json';
import { Count } from './stored';

/** Night's share of the largest field. Every click is checked against each. */
const MAX_LANTERNS = 300;
/** A scan sorts the whole field. All the gear of an expedition, on its largest field, stays under this. */
const MAX_SCANNED_CELLS = 200_000;

export const FIELD_ENTRIES = { width: Count, height: Count, mineCount: Count };

export const FieldSchema = v.pipe(
  v.object(FIELD_ENTRIES),
  v.check((field) => !fixedFieldProblem(field)),
);

const SetupSchema = v.pipe(
  v.object({
    ...FIELD_ENTRIES,
    rules: v.object({ flags: v.boolean(), sight: v.nullable(Count), armour: v.optional(Count) }),
  }),
  v.check((setup) => !fixedFieldProblem(setup)),
);

/** Ends the entry of a scan that opens wrong flags. One without it passed over them. */
const CHECKS_FLAGS = 'flags';

const CELL_KINDS = ['dig', 'flag', 'chord', 'flagAround', 'start', 'gift', 'question', 'none'] as const;
type CellEntry = [number, (typeof CELL_KINDS)[number], number];

const isCount = (json: unknown) => Number.isSafeInteger(json) && (json as number) >= 0;

/** Nearly every entry is one of these. The start reads some 10,000, and a schema takes several times as long. */
const isCellEntry = (json: unknown): boolean =>
  Array.isArray(json) &&
  json.length === 3 &&
  isCount(json[0]) &&
  CELL_KINDS.includes(json[1]) &&
  isCount(json[2]);

const PackedEntry = v.union([
  v.custom<CellEntry>(isCellEntry),
  // With items that a later release has added.
  v.tuple([Count, v.picklist(CELL_KINDS), Count]),
  v.tuple([Count, v.picklist(['hint', 'pass'])]),
  v.tuple([Count, v.literal('scan'), Count, Count, v.literal(CHECKS_FLAGS)]),
  v.tuple([Count, v.literal('scan'), Count, Count]),
  v.tuple([Count, v.literal('lay'), v.array(Count), v.pipe(v.array(Count), v.maxLength(MAX_LANTERNS))]),
]);
type PackedEntry = v.InferOutput<typeof PackedEntry>;

function holdsFlagAround(json: unknown): boolean {
  if (Array.isArray(json)) {
    const isEntry = typeof json[0] === 'number' && typeof json[1] === 'string';
    return isEntry ? json[1] === 'flagAround' : json.some(holdsFlagAround);
  }
  return isObject(json) && Object.values(json).some(holdsFlagAround);
}

/** The extension of every format that holds records. A reader of version 1 would take that move for damage. */
export const WITH_FLAG_AROUND = { version: 2, isNeededBy: holdsFlagAround };

/** A record as it is written: only its shape is checked. A stored one may be of any length. */
export const PackedRecord = v.object({
  setup: SetupSchema,
  log: v.array(PackedEntry),
});
export type PackedRecord = v.InferOutput<typeof PackedRecord>;

/** A record that obeys the rules. */
export const RecordSchema = v.pipe(
  PackedRecord,
  v.check(
    ({ setup, log }) => log.filter(([, kind]) => kind === 'scan').length * areaOf(setup) <= MAX_SCANNED_CELLS,
  ),
  v.transform(({ setup, log }): GameRecord => ({ setup, log: log.map(unpackEntry) })),
  v.check(({ log }) => log.every(({ at }, index) => at >= (log[index - 1]?.at ?? 0))),
  v.check((record) => fold(record) !== null),
);

export const packRecord = ({ setup, log }: GameRecord): PackedRecord => ({ setup, log: log.map(packEntry) });

function packEntry({ at, action }: LogEntry): PackedEntry {
  if (action.kind === 'lay') return [at, 'lay', [...action.mines], [...action.lanterns]];
  if (action.kind === 'scan') {
    const { cell, area } = action;
    return action.skipsFlags ? [at, 'scan', cell, area] : [at, 'scan', cell, area, CHECKS_FLAGS];
  }
  if (action.kind === 'mark') return [at, action.mark, action.cell];
  return 'cell' in action ? [at, action.kind, action.cell] : [at, action.kind];
}

const unpackEntry = (entry: PackedEntry): LogEntry => ({ at: entry[0], action: unpackAction(entry) });

function unpackAction(entry: PackedEntry): Action {
  switch (entry[1]) {
    case 'lay':
      return { kind: 'lay', mines: entry[2], lanterns: entry[3] };
    case 'scan':
      return {
        kind: 'scan',
        cell: entry[2],
        area: entry[3],
        ...(entry.length === 4 && { skipsFlags: true }),
      };
    case 'hint':
    case 'pass':
      return { kind: entry[1] };
    case 'flag':
    case 'question':
    case 'none':
      return { kind: 'mark', cell: entry[2], mark: entry[1] };
    default:
      return { kind: entry[1], cell: entry[2] };
  }
}
