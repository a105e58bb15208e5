import { seededRandom } from '../../src/core/random';
import { Host } from '../../src/host/host';
import { MODES } from '../../src/modes';
import { action } from './boards';

/** A host on a known layout, with a clock that the test moves. */
export function hosted(layout, modeId = 'classic', options = {}) {
  const mode = MODES[modeId];
  const { width, height, mines } = layout;
  const hostedGame = { now: 0 };
  return Object.assign(hostedGame, {
    host: new Host({
      record: { setup: { width, height, mineCount: mines.length, rules: mode.rules }, log: [] },
      mode,
      now: () => hostedGame.now,
      random: seededRandom(1),
      layMines: async () => mines,
      onChange: () => {},
      ...options,
    }),
    async play(...texts) {
      for (const text of texts) await hostedGame.host.send(action(layout, text));
    },
    /** Digs every safe cell that is left, twice where the first dig only brings the light. */
    async clear() {
      for (let cell = 0; cell < width * height; cell++) {
        for (
          let tries = 0;
          tries < 2 && !mines.includes(cell) && hostedGame.host.view.tiles[cell] > 8;
          tries++
        ) {
          await hostedGame.host.send({ kind: 'dig', cell });
        }
      }
    },
  });
}
