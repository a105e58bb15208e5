import type { Terrain } from '../terrain';
import { GROUND } from './ground';
import { HORIZON } from './horizon';

export const SUMMER: Terrain = {
  id: 'summer',
  name: { en: 'Summer', ru: 'Лето' },
  ...GROUND,
  ...HORIZON,
};
