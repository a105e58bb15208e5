import type { Skin } from './skin';
import { SUMMER } from './summer';

/** The terrains, in the order in which they are offered. */
export const SKINS: readonly Skin[] = [
  SUMMER,
  { ...SUMMER, id: 'autumn', name: { en: 'Autumn', ru: 'Осень' } },
  { ...SUMMER, id: 'winter', name: { en: 'Winter', ru: 'Зима' } },
  { ...SUMMER, id: 'desert', name: { en: 'Desert', ru: 'Пустыня' } },
  { ...SUMMER, id: 'mars', name: { en: 'Mars', ru: 'Марс' } },
  { ...SUMMER, id: 'neon', name: { en: 'Neon', ru: 'Неон' } },
];

/** An unknown id gives the first terrain. */
export function skinOf(id: string): Skin {
  for (let place = 0; place < SKINS.length; place++) if (SKINS[place]?.id === id) return SKINS[place] as Skin;
  return SUMMER;
}
