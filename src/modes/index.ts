import { PLAIN_RULES } from '../core/game';
import { builder } from './builder';
import type { ModeId } from './ids';
import { classic, type Mode } from './mode';
import { speedrun } from './speedrun';

export const MODES: Record<ModeId, Mode> = {
  classic,
  speedrun,
  arcade: { ...classic, giftEveryMs: 30_000 },
  precision: { ...classic, rules: { ...PLAIN_RULES, flags: false } },
  builder,
  night: {
    ...classic,
    rules: { ...PLAIN_RULES, sight: 12 },
    lanterns: (safeCells) => Math.max(2, Math.round(safeCells * 0.03)),
  },
};
