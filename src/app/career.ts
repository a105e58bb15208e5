import { computed } from '@preact/signals';
import { EMPTY_PROFILE, type Profile } from '../progress/profile';
import { isUnlocked } from '../progress/unlocks';
import { DEFAULT_TERRAIN, TERRAIN_IDS } from '../terrains';
import { celebrate } from './celebrate';
import { settings, visit } from './settings';
import { backUp } from './storage/backup';
import { PROFILE } from './storage/profile-format';
import { Slot } from './storage/slot';

export const profileSlot = backUp(new Slot(PROFILE, EMPTY_PROFILE));
export const profile = profileSlot.state;

/** A link may show a locked terrain; the stored choice must be open. */
export const terrain = computed(() => {
  const chosen = settings.value.terrain;
  const isAllowed = visit.value.terrain !== undefined || isUnlocked(chosen, profile.value);
  return isAllowed && TERRAIN_IDS.includes(chosen) ? chosen : DEFAULT_TERRAIN;
});

/** Changes the profile, and celebrates whatever that earns. */
export function advance(change: (profile: Profile) => Profile): void {
  const before = profileSlot.read();
  profileSlot.update(change);
  celebrate(before, profile.peek());
}
