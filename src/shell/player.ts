import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { EMPTY_PROFILE, type Profile } from '../progress/profile';
import { isUnlocked } from '../progress/unlocks';
import { DEFAULT_TERRAIN, TERRAIN_IDS } from '../terrains';
import type { PlayerSettings } from './settings';
import { PROFILE } from './storage/profile-format';
import type { Store } from './storage/store';
import type { StoredValue } from './storage/stored-value';

/** The profile, and the terrain that it allows. */
export class Player {
  readonly stored: StoredValue<Profile>;
  readonly profile: ReadonlySignal<Profile>;
  /** A terrain that has just opened, until the player has seen it on a result panel. */
  readonly newTerrain = signal<string | null>(null);
  /** A link may show a locked terrain; the stored choice must be open. */
  readonly terrain = computed(() => {
    const chosen = this.settings.current.value.terrain;
    const isAllowed =
      this.settings.linkOverrides.value.terrain !== undefined || isUnlocked(chosen, this.profile.value);
    return isAllowed && TERRAIN_IDS.includes(chosen) ? chosen : DEFAULT_TERRAIN;
  });

  /** `onProgress` hears of each change that is made by play in this tab. */
  constructor(
    store: Store,
    private readonly settings: PlayerSettings,
    private readonly onProgress: (before: Profile, after: Profile) => void,
  ) {
    this.stored = store.open(PROFILE, { ...EMPTY_PROFILE, isLogged: true });
    this.profile = this.stored.state;
  }

  /** Calls back each time that the terrain changes, until `until` aborts. */
  followTerrain(onChange: () => void, until: AbortSignal): void {
    let last = this.terrain.peek();
    const stop = this.terrain.subscribe((next) => {
      if (next !== last) onChange();
      last = next;
    });
    until.addEventListener('abort', stop);
  }

  updateProfile(change: (profile: Profile) => Profile): void {
    const before = this.stored.read();
    this.stored.update(change);
    const after = this.profile.peek();
    for (const id of TERRAIN_IDS)
      if (isUnlocked(id, after) && !isUnlocked(id, before)) this.newTerrain.value = id;
    this.onProgress(before, after);
  }
}
