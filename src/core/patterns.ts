/**
 * The shapes that a step of a proof can have, from the easiest to see. `pair` and `several` are the steps
 * of two numbers, and of more, that have no name of their own.
 */
export const PATTERN_IDS = [
  'single',
  '1-1',
  '1-2-1',
  '1-2-2-1',
  '1-2',
  'hole',
  'corner',
  'pair',
  'several',
  'counting',
] as const;

export type PatternId = (typeof PATTERN_IDS)[number];
