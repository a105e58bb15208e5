import type { Terrain } from '../terrain';
import { GROUND } from './ground';
import { HORIZON } from './horizon';

export const look: Terrain = {
  ...GROUND,
  ...HORIZON,
};
