import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { baselineOf } from '../../src/progress/log/from-profile';
import { EMPTY_BASELINE } from '../../src/progress/log/schema';
import { VERSION_HEADER } from '../../src/protocol/routes';
import { SYNC } from '../../src/protocol/sync';
import { ONLINE_VERSION } from '../../src/protocol/version';
import { career, logged, releasedProfile } from '../progress/made-up-games';

/** Solo players who sync. Of their requests half bring a game, one in 100 a full page of them, and the rest only ask. */
export class SyncTraffic {
  delays = [];
  games = 0;
  baseline = baselineOf(releasedProfile(career('past', 1, 200)), EMPTY_BASELINE, true);

  async signIn(server, cookies) {
    this.origin = server.origin;
    this.players = cookies.map((cookie) => ({ cookie, owner: null, after: 0 }));
    for (const player of this.players) await this.sync(player, []);
    return this;
  }

  /** `fetch` would cost the load generator, which times the moves, more than the request costs the server. */
  async sync(player, games) {
    const { cookie, owner, after } = player;
    const { origin, baseline } = this;
    const headers = {
      origin,
      cookie,
      'x-forwarded-for': cookie.slice(24, 32),
      [VERSION_HEADER]: ONLINE_VERSION,
    };
    const reply = await new Promise((resolve, reject) => {
      request(`${origin}/api/sync`, { method: 'POST', agent: false, headers }, (answer) =>
        resolve(json(answer)),
      )
        .on('error', reject)
        .end(JSON.stringify({ owner, after, games, baseline }));
    });
    if (reply.problem) throw new Error(`sync: ${reply.problem}`);
    Object.assign(player, { owner: reply.owner, after: reply.changes?.revision ?? 0 });
    return reply.changes;
  }

  async run(perSecond, seconds) {
    const first = this.delays.length;
    const requests = Array.from({ length: perSecond * seconds }, async (_, step) => {
      const turn = first + step;
      const games = logged(career(`game-${turn}`, 1, turn % 100 === 50 ? SYNC.games : turn % 2));
      this.games += games.length;
      await sleep((1000 * step) / perSecond);
      const began = performance.now();
      await this.sync(this.players[(turn * 7 + Math.floor(turn / 100)) % this.players.length], games);
      this.delays.push(performance.now() - began);
    });
    await Promise.all(requests);
  }

  async lostGames() {
    let kept = 0;
    for (const player of this.players) kept += (await this.sync(player, [])).count;
    return this.games - kept;
  }
}
