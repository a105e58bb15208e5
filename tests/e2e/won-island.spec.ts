import { expect, ORCHARD, PHONE, test } from './game';

test.use(PHONE);

async function win(game) {
  await game.openBoard(ORCHARD, { start: [1, 1] });
  await game.win();
  await expect(game.button('Play again')).toBeVisible();
}

test('the player looks round a won island with one control, and returns by it, by Escape or by Back', async ({
  game,
  page,
}) => {
  await win(game);
  const goBack = async () => {
    await page.waitForFunction(() => history.state === 'iso-mines');
    await page.evaluate(() => history.back());
  };
  for (const leave of [
    () => game.tapAfterPause(game.button('Back to the result')),
    () => game.press('Escape'),
    goBack,
  ]) {
    await game.tapAfterPause(game.button('Look round'));
    await expect(page.getByRole('button')).toHaveCount(1);
    await leave();
    await expect(game.button('Play again')).toBeVisible();
    await expect(game.dialog()).toHaveCount(0);
  }
});

test('the picture is saved as a file, and shared where the system takes files', async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ name, type, size }] }) => {
      window.shared = { name, type, size };
    };
  });
  await win(game);
  await game.button('Picture').tap();
  const picture = page.getByRole('img', { name: /^Your island: 0:\d\d\.\d\d, .*9×9 · Practice$/ });
  await expect(picture).toHaveJSProperty('naturalWidth', 1600, { timeout: 60_000 });
  const bytes = await game.download('Save');
  expect(bytes.subarray(0, 2).toString('hex')).toBe('ffd8');
  await game.dialog().getByRole('button', { name: 'Share' }).tap();
  expect(await page.evaluate(() => window.shared)).toEqual({
    name: 'iso-mines-island.jpg',
    type: 'image/jpeg',
    size: bytes.length,
  });
});

test('the plain grid offers neither', async ({ game }) => {
  await game.withoutWebGl();
  await win(game);
  await expect(game.button(/Look round|Picture/)).toHaveCount(0);
});
