import { computed } from '@preact/signals';
import type { Player } from '../../shell/player';
import type { ExpeditionStore } from './store';

/** A player's own pack has another key, whatever its id. */
const CAMPAIGN = 'expedition';
/** A win is at the last stop, and three lives last until the third. */
const LEAST_STOP = { won: 6, lost: 3 };

/** The furthest stop that the stored runs and results show; 0 if there are none. */
function furthestStopIn(store: ExpeditionStore): number {
  const { ending, wins = 0, best = [] } = store.recordsOf(CAMPAIGN) ?? {};
  const stops = [store.savedRun(CAMPAIGN)?.state, ending].map((state) =>
    Math.floor(new Map(state?.values).get('stop') ?? 0),
  );
  const ended = wins > 0 ? LEAST_STOP.won : best.length > 0 ? LEAST_STOP.lost : 0;
  return Math.min(LEAST_STOP.won, Math.max(ended, ...stops));
}

/** Keeps the profile's furthest stop, which opens terrains, up with play and imports. */
export function countStops(store: ExpeditionStore, player: Player): void {
  computed(() => furthestStopIn(store)).subscribe((furthestStop) => {
    if (furthestStop > (player.stored.read().furthestStop ?? 0))
      player.updateProfile((profile) => ({ ...profile, furthestStop }));
  });
}
