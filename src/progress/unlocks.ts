import type { Profile } from './profile';
import { playerLevel } from './xp';

export interface Unlock {
  by: 'level' | 'wins' | 'games';
  goal: number;
}

/** A terrain that is not listed is open from the start. */
export const UNLOCKS: Record<string, Unlock> = {
  autumn: { by: 'level', goal: 3 },
  winter: { by: 'level', goal: 6 },
  desert: { by: 'wins', goal: 50 },
  mars: { by: 'level', goal: 10 },
  neon: { by: 'games', goal: 100 },
};

export const progressTo = ({ by }: Unlock, profile: Profile): number =>
  by === 'level' ? playerLevel(profile.xp) : profile[by];

export function isUnlocked(terrain: string, profile: Profile): boolean {
  const unlock = UNLOCKS[terrain];
  return !unlock || progressTo(unlock, profile) >= unlock.goal;
}
