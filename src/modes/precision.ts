import { classic } from './classic';
import type { Mode } from './mode';

export const precision: Mode<'target'> = {
  ...classic,
  icon: 'target',
  rules: { ...classic.rules, flags: false },
};
