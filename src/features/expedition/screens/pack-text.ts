import type { Scope } from '../../../packs/formula';
import type { Catalogue, ItemType } from '../../../packs/inventory';
import { fillTemplate, type PackText, type Template, writePackNumber } from '../../../packs/text';
import { language } from '../../../ui/words';

/** A pack's own words and numbers, in the player's language. */

export const say = (text: PackText | null | undefined): string => text?.[language.value] ?? text?.en ?? '';
export const tell = (template: Template | null, scope: Scope): string =>
  say(template && fillTemplate(template, scope));
export const figure = (value: number): string => writePackNumber(value, language.value);
export const signed = (value: number): string => (value > 0 ? '+' : '') + figure(value);

/** The golden angle keeps any number of types apart. */
export function tintOf(type: ItemType, catalogue: Catalogue): string {
  const types = [...new Set(Array.from(catalogue.values(), (item) => item.type))];
  return `hsl(${40 + 137.5 * types.indexOf(type)} 85% 76%)`;
}
