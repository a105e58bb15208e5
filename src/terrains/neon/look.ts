import type { Terrain } from '../terrain';
import { GROUND } from './ground';
import { HORIZON } from './horizon';

export const NEON: Terrain = {
  id: 'neon',
  name: { en: 'Neon', ru: 'Неон' },
  ...GROUND,
  ...HORIZON,
};
