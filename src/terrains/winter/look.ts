import type { Terrain } from '../terrain';
import { GROUND } from './ground';
import { HORIZON } from './horizon';

export const WINTER: Terrain = {
  id: 'winter',
  name: { en: 'Winter', ru: 'Зима' },
  ...GROUND,
  ...HORIZON,
};
