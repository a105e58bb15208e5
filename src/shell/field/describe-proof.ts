import type { Overlay } from '../../core/surface';
import type { View } from '../../core/view';
import type { Pattern } from '../../solver/patterns';
import type { Proof } from '../../solver/reason';
import { describePlace } from '../../ui/field/describe';
import { words } from '../../ui/words';

/** The pattern's name. Where the name is numbers that the field does not show, also how they come about. */
export function describePattern({ id, reduced, numbers, needs }: Pattern): string {
  const text = words.value.patterns;
  return reduced && id.startsWith('1-') ? text.reduced(numbers.join('-'), needs.join('-')) : text.names[id];
}

/** Why the proof's cell is safe or a mine, in one sentence. */
export function describeProof({ pattern, reason }: Proof, isMine: boolean): string {
  const { patterns, hints } = words.value;
  const { id, needs, numbers } = pattern;
  if (id === '1-2-1' || id === '1-2-2-1') return patterns.line(id === '1-2-1' ? 1 : 2);
  const [one = 0, corner = 0, other] = needs;
  if (id === 'corner' && other !== undefined) {
    const sentence = corner >= one + other ? patterns.corner.full : patterns.corner.short;
    return sentence(numbers[1] ?? 0, Math.min(corner, one + other), isMine);
  }
  return hints.reason(reason, isMine);
}

/** The shaded cells, for a screen reader. */
export const describeShared = (view: View, { shared = [] }: Pick<Overlay, 'shared'> = {}): string =>
  shared.length > 0 ? words.value.patterns.shaded(shared.map((cell) => describePlace(view, cell))) : '';
