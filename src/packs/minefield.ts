// Turns a run's gear into the rules of a field, and a finished field into the run's numbers.
import { clamp } from '../core/clamp';
import type { Setup } from '../core/game';
import { cellAt } from '../core/grid';
import { allowsNoGuess, SAFE_CELLS } from '../core/levels';
import type { GameRecord } from '../core/record';
import { Tile, type View } from '../core/view';
import type { Formula, Scope } from './formula';

/** Each figure of a field, with the range that its formula is held to. */
export const FIELD_RANGES = {
  width: [5, 40],
  height: [5, 40],
  mines: [1, 500],
  /** 1 lays a field that needs no guess. */
  fair: [0, 1],
  /** The lamp's radius; 0 in daylight. */
  sight: [0, 20],
  armour: [0, 99],
  scans: [0, 99],
  scan_area: [0, 99],
  /** Scans that are made automatically after the first dig, at the corners and then the sides. */
  sweeps: [0, 8],
  sweep_area: [0, 99],
  caches: [0, 99],
} as const;

export type FieldKey = keyof typeof FIELD_RANGES;
export const FIELD_KEYS = Object.keys(FIELD_RANGES) as FieldKey[];
export type FieldFormulas = ReadonlyMap<string, Formula>;

/** A field's numbers, with the gear's effects worked in. It is fixed when the field starts. */
export type FieldPlan = Readonly<Record<FieldKey, number>>;

export const OUTCOME_KEYS = ['found', 'blasts', 'scans', 'seconds'] as const;
export type FieldOutcome = { won: boolean } & Record<(typeof OUTCOME_KEYS)[number], number>;

/** A smaller light could not show a number with all its neighbours. */
const LEAST_SIGHT = 1;

export function planField(formulas: FieldFormulas, scope: Scope): FieldPlan {
  const plan = {} as Record<FieldKey, number>;
  for (const key of FIELD_KEYS) {
    const [least, most] = FIELD_RANGES[key];
    const value = formulas.get(key)?.value(scope) ?? 0;
    plan[key] = clamp(Math.floor(value), key === 'sight' && value > 0 ? LEAST_SIGHT : least, most);
  }
  const area = plan.width * plan.height;
  plan.mines = Math.min(plan.mines, area - SAFE_CELLS);
  plan.caches = Math.min(plan.caches, area - plan.mines);
  if (!allowsNoGuess(setupOf(plan))) plan.fair = 0;
  if (plan.scan_area === 0) plan.scans = 0;
  if (plan.sweep_area === 0) plan.sweeps = 0;
  return plan;
}

export function setupOf({ width, height, mines, sight, armour }: FieldPlan): Setup {
  const rules = { flags: true, sight: sight > 0 ? sight * (sight + 1) : null, armour };
  return { width, height, mineCount: mines, rules };
}

/** Guesses gather where cells have the fewest neighbours. In halves of the field's sides. */
const SWEEP_POINTS = ['00', '22', '20', '02', '10', '12', '01', '21'];

export function sweepCells(plan: FieldPlan): number[] {
  const along = (side: number, halves: string | undefined) => Math.floor(((side - 1) * Number(halves)) / 2);
  return SWEEP_POINTS.slice(0, plan.sweeps).map(([x, y]) =>
    cellAt(plan, along(plan.width, x), along(plan.height, y)),
  );
}

/** Sweeps come first in the log, then the player's own scans. */
export const scansIn = ({ log }: GameRecord): number =>
  log.filter(({ action }) => action.kind === 'scan').length;

export function fieldOutcomeOf(
  plan: FieldPlan,
  record: GameRecord,
  view: View,
  timeMs: number,
): FieldOutcome {
  return {
    won: view.phase === 'won',
    found: view.lanterns.length,
    blasts: view.tiles.filter((tile) => tile === Tile.blown).length,
    scans: Math.max(0, scansIn(record) - plan.sweeps),
    seconds: Math.floor(timeMs / 1000),
  };
}
