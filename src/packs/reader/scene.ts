import { constant } from '../formula';
import { LIMITS } from '../limits';
import { FIGURE_IDS, type SceneFigure } from '../scene';
import type { NameCheck, PackValue } from './value';

/** Each entry is a figure's name, or a map that holds one. */
export function readScene(
  value: PackValue | undefined,
  variables: ReadonlyMap<string, unknown>,
  names: NameCheck,
): SceneFigure[] {
  const written = value?.list() ?? [];
  if (written.length > LIMITS.figures) value?.reportAtKey('too-many', 'figures', String(LIMITS.figures));
  return written.flatMap((entry) => {
    const fields = entry.tree.pairs && entry.fields(['figure', 'when', 'ghost', 'health']);
    const figure = (fields ? fields.need('figure') : entry)?.oneOf(FIGURE_IDS);
    const options = {
      when: fields?.get('when')?.formula(names) ?? constant(1),
      ghost: fields?.get('ghost')?.formula(names) ?? constant(0),
      health: fields?.get('health')?.reference(variables, 'unknown-variable') ?? null,
    };
    return figure ? [{ figure, ...options }] : [];
  });
}
