/** How the field is shown, from best to safest. */
export type Tier = 'full' | 'low' | 'plain';

/** Failures further apart than this are unrelated: a phone may take the context at each switch of app. */
const MEMORY_MS = 60_000;
/** Failures that are answered with a new canvas of the same quality. */
const SECOND_CHANCES = 2;

/** Chooses the tier from the failures so far. It never goes back up within a visit. */
export class Fallback {
  tier: Tier = 'full';
  private times: number[] = [];

  /** Notes a failure, and says whether the tier has dropped. One that `willRecur` always drops it. */
  record(now: number, willRecur: boolean): boolean {
    this.times = [...this.times.filter((time) => now - time < MEMORY_MS), now];
    if (!willRecur && this.times.length <= SECOND_CHANCES) return false;
    this.tier = this.tier === 'full' ? 'low' : 'plain';
    return true;
  }
}
