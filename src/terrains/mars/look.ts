import type { Terrain } from '../terrain';
import { GROUND } from './ground';
import { HORIZON } from './horizon';

export const MARS: Terrain = {
  id: 'mars',
  name: { en: 'Mars', ru: 'Марс' },
  ...GROUND,
  ...HORIZON,
};
