import { expect, test } from 'vitest';
import { Tile } from '../../src/core/view';
import { hosted } from '../support/hosted';
import { hasData, readData } from '../support/shared-data';

test.skipIf(!hasData)('real games end as they did for their players, and when', async () => {
  const games = readData('games.json');
  expect(games).toHaveLength(41);
  for (const { id, width, height, mines, moves, result, seconds } of games) {
    const table = hosted({ width, height, mines: mines.map(([x, y]) => y * width + x) });
    let startedAt = null;
    for (const [ms, kind, x, y] of moves) {
      table.now = ms;
      const isFlagged = table.host.view.tiles[y * width + x] === Tile.flag;
      await table.play(`${kind === 'flag' && isFlagged ? 'none' : kind} ${x},${y}`);
      if (table.host.view.phase !== 'ready') startedAt ??= ms;
    }
    expect(table.host.view.phase, id).toBe(result);
    // Some recorders start their clock at a first flag; this one waits for the first dig.
    expect((startedAt + table.host.timeMs) / 1000, id).toBeCloseTo(seconds, 1);
  }
});
