import { SAFE_CELLS } from '../../core/levels';
import { constantOf, type Formula } from '../formula';
import { FIELD_KEYS, FIELD_RANGES, type FieldFormulas, type FieldKey } from '../minefield';
import type { NameCheck, PackValue } from './value';

/** A field's formulas, each with the place where it was written. */
export type WrittenField = ReadonlyMap<FieldKey, { formula: Formula; value: PackValue }>;

export function readFieldKeys(map: PackValue | undefined, names: NameCheck): WrittenField {
  const fields = map?.fields(FIELD_KEYS);
  return new Map(
    FIELD_KEYS.flatMap((key) => {
      const value = fields?.get(key);
      if (!value) return [];
      const formula = value.formula(names);
      const [least, most] = FIELD_RANGES[key];
      const fixed = constantOf(formula) ?? least;
      if (fixed < least || fixed > most) value.reportProblem('range', key, `${least}–${most}`);
      return [[key, { formula, value }] as const];
    }),
  );
}

/** A node's field, over the keys that the pack gives to every field. */
export function readField(map: PackValue | undefined, common: WrittenField, names: NameCheck): FieldFormulas {
  const field = new Map([...common, ...readFieldKeys(map, names)]);
  for (const key of ['width', 'height', 'mines'] as const)
    if (!field.has(key)) map?.reportAtKey('missing', key);
  checkRoom(field);
  checkArea(field, 'scans', 'scan_area');
  checkArea(field, 'sweeps', 'sweep_area');
  return new Map(Array.from(field, ([key, { formula }]) => [key, formula]));
}

/** Null where only play decides it, or where it is out of range and reported as that. */
function fixedValue(field: WrittenField, key: FieldKey): number | null {
  const formula = field.get(key)?.formula;
  const value = formula ? constantOf(formula) : 0;
  const [least, most] = FIELD_RANGES[key];
  return value === null || value < least || value > most ? null : Math.floor(value);
}

function checkRoom(field: WrittenField): void {
  const [width, height, mines] = (['width', 'height', 'mines'] as const).map((key) => fixedValue(field, key));
  if (!width || !height) return;
  const check = (key: FieldKey, most: number) => {
    const isOver = (fixedValue(field, key) ?? 0) > most;
    if (isOver) field.get(key)?.value.reportProblem('no-room', key, `${width}×${height}`, String(most));
    return !isOver;
  };
  if (check('mines', width * height - SAFE_CELLS)) check('caches', width * height - (mines ?? 1));
}

function checkArea(field: WrittenField, count: FieldKey, area: FieldKey): void {
  if (fixedValue(field, count) !== 0 && fixedValue(field, area) === 0)
    field.get(count)?.value.reportAtKey('no-area', count, area);
}
