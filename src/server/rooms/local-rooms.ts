import { matchMaker } from '@colyseus/core';
import type { MatchStore } from '../data/match-store';
import { logFailure } from '../log';
import type { GameRoom } from './game-room';

/** The rooms of this process. */
export class LocalRooms {
  readonly all = new Set<GameRoom>();

  constructor(private readonly matches: MatchStore) {}

  /** For when Redis has lost its data, or the other processes have taken this one for dead. */
  async relist(): Promise<void> {
    this.closeVoided().catch(logFailure);
    await matchMaker.restoreMissingRoomCaches();
    await Promise.all([...this.all].map((room) => room.relist()));
  }

  /** Games in progress are void, and their players are told so. It needs no Redis. */
  async closeAll(): Promise<void> {
    await Promise.all([...this.all].map((room) => room.close()));
  }

  /** Nobody should play on in a game that another process has stored as void. */
  private async closeVoided(): Promise<void> {
    const liveIds = [...this.all].flatMap((room) => room.liveMatchId() ?? []);
    const voidIds = await this.matches.voidAmong(liveIds);
    for (const room of this.all) if (voidIds.has(room.liveMatchId() ?? '')) void room.close();
  }
}
