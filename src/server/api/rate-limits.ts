import type { Presence } from '@colyseus/core';
import { Refused } from '../refused';
import { viaRedis } from '../unavailable';

const LIMITS = {
  /** For one network address, which a whole classroom may share. */
  requests: { count: 600, seconds: 60 },
  /** In place of `requests`: an open lobby asks 20 times a minute, and must not use up a classroom's. */
  queues: { count: 1200, seconds: 60 },
  signUps: { count: 40, seconds: 3600 },
  guests: { count: 60, seconds: 3600 },
  passwordsFromAddress: { count: 60, seconds: 300 },
  /** For one account, from anywhere. */
  passwords: { count: 10, seconds: 300 },
  recoveries: { count: 10, seconds: 300 },
  rooms: { count: 40, seconds: 60 },
  syncs: { count: 120, seconds: 60 },
  guestSyncs: { count: 30, seconds: 60 },
  /** Rooms that a guest opens by inviting. */
  guestInvitations: { count: 30, seconds: 3600 },
  /** For an account and for an address, so that invitations cannot be guessed. */
  codes: { count: 20, seconds: 60 },
};

/** Counts requests in fixed windows. With Redis, all processes count together. */
export class RateLimits {
  constructor(private readonly presence: Presence) {}

  async count(name: keyof typeof LIMITS, who: string): Promise<void> {
    const { count, seconds } = LIMITS[name];
    const now = Math.floor(Date.now() / 1000);
    const left = seconds - (now % seconds);
    const key = `limit:${name}:${now + left}:${who}`;
    const used = await viaRedis(Promise.resolve(this.presence.hincrbyex(key, 'spent', 1, left)));
    if (used > count) throw new Refused('too-often', left);
  }
}
