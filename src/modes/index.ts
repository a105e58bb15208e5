import { arcade } from './arcade';
import { builder } from './builder';
import { classic } from './classic';
import { night } from './night';
import { precision } from './precision';
import { speedrun } from './speedrun';

/** Every mode, in the order in which they are offered. */
export const MODES = { classic, speedrun, arcade, precision, builder, night };

export type ModeId = keyof typeof MODES;
export const MODE_IDS = Object.keys(MODES) as [ModeId, ...ModeId[]];
export const DEFAULT_MODE: ModeId = 'classic';
