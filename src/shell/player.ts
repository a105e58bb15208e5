import { computed } from '@preact/signals';
import { backUp } from '../features/settings/backup';
import { EMPTY_PROFILE, type Profile } from '../progress/profile';
import { isUnlocked } from '../progress/unlocks';
import { DEFAULT_TERRAIN, TERRAIN_IDS } from '../terrains';
import { celebrate } from './reward-toasts';
import { settings, visit } from './settings';
import { PROFILE } from './storage/profile-format';
import { StoredValue } from './storage/stored-value';

export const storedProfile = backUp(new StoredValue(PROFILE, EMPTY_PROFILE));
export const profile = storedProfile.state;

/** A link may show a locked terrain; the stored choice must be open. */
export const terrain = computed(() => {
  const chosen = settings.value.terrain;
  const isAllowed = visit.value.terrain !== undefined || isUnlocked(chosen, profile.value);
  return isAllowed && TERRAIN_IDS.includes(chosen) ? chosen : DEFAULT_TERRAIN;
});

/** Changes the profile, and celebrates whatever that earns. */
export function advance(change: (profile: Profile) => Profile): void {
  const before = storedProfile.read();
  storedProfile.update(change);
  celebrate(before, profile.peek());
}
