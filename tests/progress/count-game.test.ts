import { expect, test } from 'vitest';
import { allCells, neighbours } from '../../src/core/grid';
import { isWonByFirstDig, randomMines } from '../../src/core/layout';
import { seededRandom } from '../../src/core/random';
import { percentOf } from '../../src/core/risk';
import { resultOf } from '../../src/features/solo/match';
import { bestTime } from '../../src/modes/speedrun';
import { countGame } from '../../src/progress/count-game';
import { EMPTY_PROFILE } from '../../src/progress/profile';
import { generateNoGuess } from '../../src/solver/generate';
import { board } from '../support/boards';
import { hosted } from '../support/hosted';
import { Player } from './player';

const PACKED = { width: 9, height: 9, mineCount: 72 };
const PACKED_MINES = allCells(PACKED).filter((cell) => ![40, ...neighbours(PACKED, 40)].includes(cell));

test('a flag that is toggled counts once', async () => {
  const player = new Player();
  await player.play({}, async (hostedGame) => {
    await hostedGame.play('dig 1,0', ...Array(100).fill(['flag 0,0', 'none 0,0']).flat(), 'flag 0,0');
    await hostedGame.clear();
  });
  expect(player.profile).toMatchObject({ flags: 1, bestFlagRun: 1 });
  expect(player.outcome.summary.placements).toEqual([{ right: true, standing: true }]);
});

test('trivial fields earn no award, nor bring one nearer', async () => {
  const player = new Player();
  await player.play(
    { mode: 'night', field: PACKED, layout: { ...PACKED, mines: PACKED_MINES } },
    (hostedGame) => hostedGame.play('dig 4,4'),
  );
  const ids = Array.from({ length: 30 }, (_, id) => String(id));
  player.profile = ids.reduce((profile, id) => countGame(profile, { ...player.outcome, id }), EMPTY_PROFILE);
  expect(player.profile).toMatchObject({ wins: 30, xp: 0, bestStreak: 0, achievements: [] });
  await player.win();
  expect(['regular', 'serial-winner', 'rookie-sapper'].map(player.has)).toEqual([false, false, true]);
});

test("a Speedrun's best time is the one in the records", async () => {
  const player = new Player();
  const results = [];
  for (const win of [{ ms: 9000 }, { ms: 4000, hint: true }]) {
    await player.win({ mode: 'speedrun', ...win });
    results.push(resultOf({ plan: { mode: 'speedrun' } }, player.outcome.summary));
  }
  expect([bestTime(results), player.profile.records[0].time.value]).toEqual([9000, 9000]);
});

test('a position is charged for one hint, also in a resumed game and under another light', async () => {
  const layout = board('*.*.*.*.*.*.', '............');
  const first = hosted(layout, 'night');
  await first.play('dig 1,0');
  first.host.chargeForHint();
  const resumed = hosted(layout, 'night', { record: first.host.record });
  await resumed.play('dig 11,0');
  resumed.host.chargeForHint();
  expect(resumed.host.view.tally.hints).toBe(1);
  await resumed.play('dig 11,0');
  resumed.host.chargeForHint();
  expect(resumed.host.view.tally.hints).toBe(2);
});

test.each([randomMines, generateNoGuess])(
  '%o lays a field that the first dig wins only where there is no other',
  (lay) => {
    const sparse = { width: 12, height: 12, mineCount: 3 };
    for (let seed = 0; seed < 40; seed++)
      expect(isWonByFirstDig({ ...sparse, mines: lay(sparse, 78, seededRandom(seed)) })).toBe(false);
    expect(lay(PACKED, 40, seededRandom(1))).toEqual(PACKED_MINES);
  },
);

test('only a certainty reads as 0 or 100 percent', () => {
  expect([0, 1e-12, 0.004, 0.5, 0.996, 1 - 1e-12, 1].map(percentOf)).toEqual([0, 1, 1, 50, 99, 99, 100]);
});
