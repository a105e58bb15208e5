import { PLAIN_RULES } from '../core/game';
import type { Mode } from './mode';

export const classic: Mode<'mine'> = {
  icon: 'mine',
  rules: PLAIN_RULES,
  scored: true,
  giftEveryMs: null,
  lanterns: () => 0,
  restartLoses: false,
  attempts: null,
  grows: false,
  fieldAfter: (first, results) => (results.length === 0 ? first : null),
};
