import { areaOf, type Size } from './grid';

export interface Field extends Size {
  readonly mineCount: number;
}

export const PRESET_IDS = ['beginner', 'amateur', 'pro', 'extreme'] as const;
export const LEVEL_IDS = [...PRESET_IDS, 'custom'] as const;
export type PresetId = (typeof PRESET_IDS)[number];
export type LevelId = (typeof LEVEL_IDS)[number];

export const PRESETS: Record<PresetId, Field> = {
  beginner: { width: 9, height: 9, mineCount: 10 },
  amateur: { width: 16, height: 16, mineCount: 40 },
  pro: { width: 30, height: 16, mineCount: 99 },
  extreme: { width: 30, height: 24, mineCount: 180 },
};

export const REWARDS: Record<LevelId, { multiplier: number; rankPoints: number; parSeconds: number }> = {
  beginner: { multiplier: 1, rankPoints: 50, parSeconds: 60 },
  amateur: { multiplier: 2, rankPoints: 100, parSeconds: 240 },
  pro: { multiplier: 4, rankPoints: 200, parSeconds: 600 },
  extreme: { multiplier: 6, rankPoints: 300, parSeconds: 1200 },
  custom: { multiplier: 2, rankPoints: 100, parSeconds: 240 },
};

export const MAX_SIDE = 100;
const CUSTOM = { minSide: 9, shortSide: 40, longSide: 60, minMines: 10, maxMines: 400 };
export const MAX_NO_GUESS_PERCENT = 30;
/** The first dig and its neighbours never hold a mine. */
export const SAFE_CELLS = 9;

export type FieldProblem =
  | { code: 'side'; min: number; max: number }
  | { code: 'shape'; shortSide: number; longSide: number }
  | { code: 'one-cell' }
  | { code: 'mines'; min: number; max: number };

const within = (value: number, min: number, max: number) =>
  Number.isInteger(value) && value >= min && value <= max;

function sideProblem(size: Size, min: number, max: number): FieldProblem | null {
  return within(size.width, min, max) && within(size.height, min, max) ? null : { code: 'side', min, max };
}

function mineProblem(field: Field, min: number, max: number): FieldProblem | null {
  return within(field.mineCount, min, max) ? null : { code: 'mines', min, max };
}

/** Why the new-game screen refuses a custom field, if it does. */
export function customFieldProblem(field: Field): FieldProblem | null {
  const { minSide, shortSide, longSide, minMines, maxMines } = CUSTOM;
  const tooSquare = Math.min(field.width, field.height) > shortSide;
  return (
    sideProblem(field, minSide, longSide) ??
    (tooSquare ? { code: 'shape', shortSide, longSide } : null) ??
    mineProblem(field, minMines, Math.min(maxMines, areaOf(field) - SAFE_CELLS))
  );
}

/** Why the engine cannot lay mines on a field, if it cannot. */
export function randomFieldProblem(field: Field): FieldProblem | null {
  return sideProblem(field, 4, MAX_SIDE) ?? mineProblem(field, 1, areaOf(field) - SAFE_CELLS);
}

/** Why the engine cannot play a field whose mines are given, if it cannot. */
export function fixedFieldProblem(field: Field): FieldProblem | null {
  if (field.width === 1 && field.height === 1) return { code: 'one-cell' };
  return sideProblem(field, 1, MAX_SIDE) ?? mineProblem(field, 1, areaOf(field) - 1);
}

export const allowsNoGuess = (field: Field): boolean =>
  field.mineCount * 100 <= areaOf(field) * MAX_NO_GUESS_PERCENT;

export function levelOf(field: Field): LevelId {
  const matches = ({ width, height, mineCount }: Field) =>
    width === field.width && height === field.height && mineCount === field.mineCount;
  return PRESET_IDS.find((id) => matches(PRESETS[id])) ?? 'custom';
}
