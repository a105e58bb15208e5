import { PRESETS } from '../../src/core/levels';
import { Fingers } from './fingers';
import { expect, PHONE, test } from './game';
import { ThumbPlayer } from './thumb-player';

/** `CONTROLS=classic` prints the counts to compare with. */
const CONTROLS = process.env.CONTROLS ?? 'quick';

// Few pixels make a frame cheap, and leave every place on the screen as it is.
test.use({ ...PHONE, deviceScaleFactor: 0.5 });

test('one thumb clears Extreme from what is on the screen, with no search', async ({ game }) => {
  test.setTimeout(400_000);
  await game.open(`level=extreme&seed=7&controls=${CONTROLS}`, { motion: 'reduced' });
  const player = new ThumbPlayer(game, await Fingers.on(game), PRESETS.extreme, CONTROLS === 'quick');
  await player.clear();
  const { taps, holds, doubleTaps, searches } = player.counts;
  console.log(CONTROLS, JSON.stringify(player.counts));

  expect(await game.phase()).toBe('won');
  expect(searches).toBe(0);
  const moves = await game.moves();
  expect(moves.length).toBeLessThanOrEqual(taps + holds + doubleTaps);
  if (CONTROLS !== 'quick') return;
  expect(moves.filter((move) => move.startsWith('flag '))).toEqual([]);
  expect(taps).toBeLessThanOrEqual(380);
});
