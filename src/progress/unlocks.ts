import type { Profile } from './profile';
import { playerLevel } from './xp';

export interface Unlock {
  by: 'level' | 'wins' | 'games';
  goal: number;
  /** What it costs to open early, in coins from online games. */
  coins: number;
}

/** A terrain that is not listed is open from the start. */
export const UNLOCKS: Record<string, Unlock> = {
  autumn: { by: 'level', goal: 3, coins: 50 },
  winter: { by: 'level', goal: 6, coins: 120 },
  desert: { by: 'wins', goal: 50, coins: 200 },
  mars: { by: 'level', goal: 10, coins: 300 },
  neon: { by: 'games', goal: 100, coins: 400 },
};

export const progressTo = ({ by }: Unlock, profile: Profile): number =>
  by === 'level' ? playerLevel(profile.xp) : profile[by];

export function isUnlocked(terrain: string, profile: Profile): boolean {
  const unlock = UNLOCKS[terrain];
  return (
    !unlock ||
    progressTo(unlock, profile) >= unlock.goal ||
    (profile.online?.terrains.includes(terrain) ?? false)
  );
}
