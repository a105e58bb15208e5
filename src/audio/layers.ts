import { isOver } from '../core/game';
import { areaOf } from '../core/grid';
import type { View } from '../core/view';

export const LAYERS = ['rhythm', 'melody', 'tension'] as const;
export type MusicLayer = (typeof LAYERS)[number];

/** All that the score knows about a game. */
export interface MusicMood extends Record<MusicLayer, boolean> {
  /** How far Tension has risen, from 0 as it enters to 1 at the last cell. */
  tensionLevel: number;
  /** After a blast the wildlife keeps quiet. */
  isWildlifeSilent: boolean;
}

export const CALM: MusicMood = {
  rhythm: false,
  melody: false,
  tension: false,
  tensionLevel: 0,
  isWildlifeSilent: false,
};

export function musicMoodOf(view: View): MusicMood {
  if (view.phase === 'ready' || isOver(view)) return { ...CALM, isWildlifeSilent: view.phase === 'lost' };
  const safe = areaOf(view) - view.mineCount;
  const { openingMoves } = view.tally;
  return {
    rhythm: openingMoves >= 5,
    melody: openingMoves >= 25 || view.safeLeft * 2 <= safe,
    tension: view.safeLeft * 5 < safe,
    tensionLevel: Math.max(0, 1 - (view.safeLeft * 5) / safe),
    isWildlifeSilent: false,
  };
}
