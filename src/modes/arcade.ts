import { classic } from './classic';
import type { Mode } from './mode';

export const arcade: Mode<'bolt'> = {
  ...classic,
  icon: 'bolt',
  giftEveryMs: 30_000,
};
