import type { Terrain } from '../terrain';
import { GROUND } from './ground';
import { HORIZON } from './horizon';

export const AUTUMN: Terrain = {
  id: 'autumn',
  name: { en: 'Autumn', ru: 'Осень' },
  ...GROUND,
  ...HORIZON,
};
