// A pack's own words and numbers, in the player's language.
import type { Scope } from '../../../packs/formula';
import type { Catalogue, ItemType } from '../../../packs/inventory';
import { fillTemplate, type PackText, type Template, writePackNumber } from '../../../packs/text';
import { language } from '../../../ui/words';

export const packText = (text: PackText | null | undefined): string =>
  text?.[language.value] ?? text?.en ?? '';
export const templateText = (template: Template | null, scope: Scope): string =>
  packText(template && fillTemplate(template, scope));
export const packNumber = (value: number): string => writePackNumber(value, language.value);
export const signedPackNumber = (value: number): string => (value > 0 ? '+' : '') + packNumber(value);

/** The golden angle keeps any number of types apart. */
export function tintOf(type: ItemType, catalogue: Catalogue): string {
  const types = [...new Set(Array.from(catalogue.values(), (item) => item.type))];
  return `hsl(${40 + 137.5 * types.indexOf(type)} 85% 76%)`;
}
