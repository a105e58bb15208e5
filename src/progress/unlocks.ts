import { terrainOf, type Unlock } from '../terrains';
import type { Profile } from './profile';
import { playerLevel } from './xp';

export const progressTo = ({ by }: Unlock, profile: Profile): number =>
  by === 'level' ? playerLevel(profile.xp) : profile[by];

export function isUnlocked(terrain: string, profile: Profile): boolean {
  const { unlock } = terrainOf(terrain);
  return (
    !unlock ||
    progressTo(unlock, profile) >= unlock.goal ||
    (profile.furthestStop ?? 0) >= (unlock.stop ?? Infinity) ||
    (profile.online?.terrains.includes(terrain) ?? false)
  );
}
