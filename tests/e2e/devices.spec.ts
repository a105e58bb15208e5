import { seededRandom } from '../../src/core/random';
import { RESTORE_MS } from '../../src/shell/display/display';
import { Fingers } from './fingers';
import { expect, ORCHARD, PHONE, test } from './game';

test.use(PHONE);

test('a lost picture pauses the game and comes back the same, twice', async ({ game, page }) => {
  // However slow this test is, the canvas is not to be given up.
  await page.addInitScript((ms) => {
    const setTimeout = window.setTimeout.bind(window);
    window.setTimeout = (run, delay, ...rest) => setTimeout(run, delay === ms ? 1e9 : delay, ...rest);
  }, RESTORE_MS);
  await game.openBoard(ORCHARD, { start: [8, 0], settings: { motion: 'reduced' } });
  const picture = () => page.screenshot({ clip: { x: 0, y: 250, width: 360, height: 250 } });
  await page.goto('about:blank');
  // The land is the only worker that ends.
  const landPainted = new Promise((resolve) => page.on('worker', (worker) => worker.on('close', resolve)));
  await game.open();
  await landPainted;
  await game.still();
  const rows = await game.rows();
  const before = await picture();
  const context = await page.evaluateHandle(() => {
    const canvas = document.querySelector('#stage canvas');
    return (canvas.getContext('webgl2') ?? canvas.getContext('webgl')).getExtension('WEBGL_lose_context');
  });
  for (let losses = 0; losses < 2; losses++) {
    await context.evaluate((extension) => extension.loseContext());
    await expect(game.text(/The picture was lost/)).toBeVisible();
    await game.press('p', 'Space');
    expect(await game.phase()).toBe('paused');
    await context.evaluate((extension) => extension.restoreContext());
    await expect(game.text(/The picture was lost/)).toHaveCount(0);
    await game.press('p');
    expect(await game.rows()).toEqual(rows);
    await expect.poll(async () => (await picture()).equals(before)).toBe(true);
  }
});

test('with no WebGL the same save is played on a plain grid; with no Fullscreen API there is no button', async ({
  game,
  page,
}) => {
  await game.open('level=beginner');
  await game.button('Menu').tap();
  await expect(game.button('Full screen')).toBeVisible();
  await game.press('Escape');
  await game.makeCount();
  const rows = await game.rows();
  await game.withoutWebGl();
  await page.addInitScript(() => {
    delete Element.prototype.requestFullscreen;
  });
  await game.reload();
  await expect(game.text(/plain grid/)).toBeVisible();
  await game.press('KeyQ');
  await expect(game.button('Mute')).toBeVisible();
  await expect(game.button('Full screen')).toHaveCount(0);
  await game.press('Escape');
  expect(await game.rows()).toEqual(rows);
  await game.notices().getByRole('button').tap();

  const fingers = await Fingers.on(game);
  const insets = { top: 47, bottom: 34, left: 0, right: 0 };
  await fingers.session.send('Emulation.setSafeAreaInsetsOverride', { insets });
  await expect.poll(async () => (await game.button('Menu').boundingBox()).y).toBeGreaterThanOrEqual(47);
  const flagSwitch = await game.button('Flag switch').boundingBox();
  expect(flagSwitch.y + flagSwitch.height).toBeLessThanOrEqual(740 - 34);
  await game.still();

  for (const [x, y] of (await game.layout()).safe) {
    if ((await game.tile(x, y)) !== '.') continue;
    const box = await page.locator(`#cell-${x}-${y}`).boundingBox();
    await fingers.tapAt([{ x: box.x + box.width / 2, y: box.y + box.height / 2 }]);
  }
  expect(await game.phase()).toBe('won');
});

test('storms of resizing and zooming leave the field exact', async ({ game, page }) => {
  await game.openBoard(ORCHARD, { start: [1, 1] });
  const random = seededRandom(3);
  const upTo = (limit) => 1 + Math.floor(random() * limit);
  const fitted = await game.locate(4, 4);
  for (let round = 0; round < 12; round++) {
    await page.setViewportSize(
      round === 5 ? { width: 1, height: 1 } : { width: upTo(900), height: upTo(700) },
    );
    await Promise.all(Array.from({ length: 10 }, () => page.mouse.wheel(0, upTo(4000) - 2000)));
    await game.press(['+', '-', 'v', 'v'][round % 4]);
  }
  await page.setViewportSize(PHONE.viewport);
  await game.press('0');
  await expect.poll(async () => (await game.locate(4, 4)).y).toBeCloseTo(fitted.y, 1);
  await game.still();
  await game.click(7, 0);
  expect(await game.moves()).toEqual(['dig 7,0']);
});
