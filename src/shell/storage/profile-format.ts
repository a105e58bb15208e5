import type { StoredFormat } from '../../formats/stored';
import { EMPTY_PROFILE, type Profile, ProfileSchema } from '../../progress/profile';

export const PROFILE: StoredFormat<Profile> = {
  name: 'profile',
  version: 1,
  schema: ProfileSchema,
  parts: [
    '*',
    'achievements.*',
    'records.*',
    'records.*.time',
    'records.*.score',
    'recent.*',
    'online.terrains.*',
  ],
  defaults: {
    ...EMPTY_PROFILE,
    furthestStop: undefined,
    online: undefined,
    endedHere: undefined,
    isLogged: undefined,
  },
  idPaths: ['id', 'gameId', 'nickname', 'size', 'mode', 'noGuess', 'grade'],
};
