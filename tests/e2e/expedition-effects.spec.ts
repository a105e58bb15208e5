import { middleOf, savedRun, storeRun } from './expedition';
import { DESKTOP, expect, test } from './game';

test.use(DESKTOP);

const GEAR = [
  ['kite', 0, 'sky'],
  ['clicker', 1, 'detector'],
  ['bedspring', 2, 'coil'],
  ['potato', 2, 'battery'],
  ['fireflies', 0, 'head'],
];

const effects = (page) => page.locator('[data-effect]');

/** Begins a dark field, whose effects wait until they are ended. */
async function begin(game, settings) {
  await storeRun(game, 'expedition', 'track', GEAR);
  await game.open('', settings);
  await game.page.addStyleTag({ content: '[data-effect] { animation-play-state: paused }' });
  await game.button('Start clearing').click();
  await game.still();
  await game.click(8, 8);
  await expect(game.page.locator('[data-effect=flight] [data-picture=kite]')).toBeVisible();
}

async function expectEchoOnFirstCorner(game) {
  await game.still();
  const echo = await middleOf(game.page.locator('.echo svg').first());
  const cell = await game.locate(0, 0);
  expect(Math.hypot(echo.x - cell.x, echo.y - cell.y)).toBeLessThan(0.1 * cell.tileWidth);
  return echo;
}

test('gear at work follows the camera, lets clicks through, and is not replayed', async ({ game, page }) => {
  await begin(game);
  const before = await expectEchoOnFirstCorner(game);
  await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await game.locate(0, 0)).y).toBeLessThan(before.y - 10);
  await expectEchoOnFirstCorner(game);

  const lamp = page.locator('.lamp [data-picture=jar]');
  const spot = await middleOf(lamp);
  const entries = async () => (await savedRun(game)).field.record.log.length;
  const entriesBefore = await entries();
  await page.mouse.click(spot.x, spot.y, { button: 'right' });
  await expect.poll(entries).toBeGreaterThan(entriesBefore);

  await game.reload();
  await expect(lamp).toBeAttached();
  await expect(effects(page)).toHaveCount(0);
});

test('with reduced motion on the plain grid, gear only fades, and is then gone', async ({ game, page }) => {
  await game.withoutWebGl();
  await begin(game, { motion: 'reduced' });
  await expectEchoOnFirstCorner(game);
  const names = await page.locator('.gear-effects').evaluate((layer) =>
    layer.getAnimations({ subtree: true }).map((animation) => {
      animation.finish();
      return animation.animationName;
    }),
  );
  expect([...new Set(names)]).toEqual(['gear-fade']);
  await expect(effects(page)).toHaveCount(0);
});
