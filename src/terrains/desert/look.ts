import type { Terrain } from '../terrain';
import { GROUND } from './ground';
import { HORIZON } from './horizon';

export const DESERT: Terrain = {
  id: 'desert',
  name: { en: 'Desert', ru: 'Пустыня' },
  ...GROUND,
  ...HORIZON,
};
