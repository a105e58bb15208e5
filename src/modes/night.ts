import { classic } from './classic';
import type { Mode } from './mode';

export const night: Mode<'moon'> = {
  ...classic,
  icon: 'moon',
  rules: { ...classic.rules, sight: 12 },
  lanterns: (safeCells) => Math.max(2, Math.round(safeCells * 0.03)),
};
