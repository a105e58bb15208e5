import { expect, ORCHARD, PHONE, test } from './game';

test.use(PHONE);

/** Takes the failures that the game has logged, which would otherwise fail the test. */
const takeFailures = (game) =>
  game.errors.splice(0).filter((error) => error.startsWith('The graphics failed'));

async function expectPlayable(game) {
  if ((await game.phase()) === 'paused') await game.press('p');
  await game.still();
  await game.click(7, 4);
  await expect.poll(() => game.tile(7, 4)).not.toBe('.');
}

for (const [losses, surface] of [
  [1, '#stage canvas'],
  [99, '.plain-grid'],
]) {
  test(`a start that loses ${losses} contexts ends in a game on ${surface}`, async ({ game, page }) => {
    await page.addInitScript((count) => {
      let left = count;
      // oxlint-disable-next-line typescript/unbound-method
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        const context = getContext.call(this, kind, ...rest);
        if (kind === 'webgl2' && left-- > 0) context.getExtension('WEBGL_lose_context').loseContext();
        return context;
      };
    }, losses);
    await game.openBoard(ORCHARD, { start: [1, 1] });
    await expect(page.locator(surface)).toBeVisible();
    await expect(game.text(/The graphics failed/)).toHaveCount(losses > 1 ? 1 : 0);
    await expectPlayable(game);
    expect(takeFailures(game)).toHaveLength(Math.min(losses, 4));
  });
}

test('a shader that the driver rejects gives the plain grid and a notice', async ({ game, page }) => {
  await page.addInitScript(() => {
    // oxlint-disable-next-line typescript/unbound-method
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, source.includes('texture2D') ? `${source} nonsense` : source);
    };
  });
  await game.openBoard(ORCHARD, { start: [1, 1] });
  await expect(game.text(/The graphics failed/)).toBeVisible();
  expect(await game.text(/simpler/).count()).toBe(0);
  await expect(page.locator('#stage canvas')).toHaveCount(0);
  await expectPlayable(game);
  expect(takeFailures(game)).toEqual(Array(2).fill(expect.stringContaining('nonsense')));
});

test('a context that never returns is replaced, on the same game and camera', async ({ game, page }) => {
  await game.openBoard(ORCHARD, { start: [8, 0], settings: { motion: 'reduced' } });
  await game.press('+', 'ArrowLeft');
  await game.still();
  const seen = async () => [await game.rows(), await game.locate(4, 4)];
  const before = await seen();
  await page.evaluate(() => {
    const canvas = document.querySelector('#stage canvas');
    canvas.dataset.old = '';
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
  });
  await expect(game.text(/The picture was lost/)).toBeVisible();
  await expect(page.locator('#stage canvas:not([data-old])')).toBeVisible();
  await expect(page.locator('#stage canvas')).toHaveCount(1);
  expect(await game.phase()).toBe('paused');
  await game.press('p');
  expect(await seen()).toEqual(before);
});

test('frames that keep throwing end on the plain grid, in the same game', async ({ game, page }) => {
  await game.openBoard(ORCHARD, { start: [1, 1] });
  const rows = await game.rows();
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.drawElementsInstanced = () => {
      throw new Error('out of memory');
    };
  });
  await game.press('+');
  await expect(game.text(/The graphics failed/)).toBeVisible();
  await game.press('p', '0');
  expect(await game.rows()).toEqual(rows);
  await expectPlayable(game);
  expect(takeFailures(game)).toHaveLength(4);
});
