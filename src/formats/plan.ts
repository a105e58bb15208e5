import * as v from 'valibot';
import { GRADES, type Grade } from '../core/grades';
import { areaOf } from '../core/grid';
import type { Layout } from '../core/layout';
import { allowsNoGuess, type Field, randomFieldProblem } from '../core/levels';
import { MODE_IDS, MODES, type ModeId } from '../modes';
import { FieldSchema } from './record';
import { Count } from './stored';

const PlanShape = v.object({
  mode: v.picklist(MODE_IDS),
  /** The first field of the run. */
  field: FieldSchema,
  noGuess: v.boolean(),
  /** Only with `noGuess`. */
  grade: v.optional(v.picklist(GRADES)),
  seed: v.nullable(v.pipe(v.number(), v.safeInteger())),
  /** A fixed layout. */
  mines: v.nullable(v.array(Count)),
  /** Where the lanterns of a fixed layout lie. */
  lanterns: v.optional(v.array(Count)),
  /** A cell that is opened for the player. */
  start: v.nullable(Count),
  /** The UTC date of a daily field, as 2031-01-31. */
  daily: v.nullable(v.pipe(v.string(), v.isoDate())),
});

/** What to play: all that the new-game screen, a link or a file can ask for. */
export type Plan = v.InferOutput<typeof PlanShape>;

export const PlanSchema = v.pipe(PlanShape, v.check(canBeLaid), v.check(hasValidLanterns));

function canBeLaid({ field, mines, start }: Plan): boolean {
  if (!mines) return !randomFieldProblem(field) && (start ?? 0) < areaOf(field);
  const cells = start === null ? mines : [...mines, start];
  const distinct = new Set(cells).size === cells.length;
  return distinct && mines.length === field.mineCount && cells.every((cell) => cell < areaOf(field));
}

/** Whether the lanterns, if it names any, are as many as its mode has, each under a safe cell of its own. */
export function hasValidLanterns({ mode, field, mines, lanterns }: Plan): boolean {
  if (!lanterns) return true;
  const safeCells = areaOf(field) - field.mineCount;
  const isSafe = (cell: number) => cell < areaOf(field) && mines?.includes(cell) === false;
  const count = Math.min(safeCells, MODES[mode].lanterns(safeCells));
  return lanterns.length === count && new Set(lanterns.filter(isSafe)).size === count;
}

/** A daily field's seed is this plus its date as a number, such as 20310131. No link may name one. */
export const DAILY_SEEDS_FROM = 2 ** 52;
export const isDailySeed = (seed: number): boolean =>
  seed > DAILY_SEEDS_FROM && seed < DAILY_SEEDS_FROM + 1e8;

export function freshPlan(mode: ModeId, field: Field, wantsNoGuess: boolean, grade?: Grade | null): Plan {
  const noGuess = wantsNoGuess && allowsNoGuess(field);
  return {
    mode,
    field,
    noGuess,
    ...(noGuess && grade && { grade }),
    seed: null,
    mines: null,
    start: null,
    daily: null,
  };
}

export function boardPlan({ width, height, mines }: Layout, start: number | null): Plan {
  return {
    ...freshPlan('classic', { width, height, mineCount: mines.length }, false),
    mines: [...mines],
    start,
  };
}
