import { PNG } from 'pngjs';
import { expect, ORCHARD, test } from './game';

/** The stage leaves out what a result panel hides, and what it leaves out is black. */
async function blackPixels(page) {
  const { data } = PNG.sync.read(await page.screenshot());
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += Number(data[at] + data[at + 1] + data[at + 2] === 0);
  return count;
}

test('the landscape is whole round a result, wherever its panel stands and under a screen', async ({
  game,
  page,
}) => {
  await game.openBoard(ORCHARD, { start: [1, 1], settings: { hour: 'noon' } });
  await game.lose();
  const panel = page.locator('.result');
  await panel.evaluate((element) => Promise.all(element.getAnimations().map(({ finished }) => finished)));
  for (const [width, height] of [
    [1440, 900],
    [1024, 640],
    [740, 360],
    [360, 740],
  ]) {
    await page.setViewportSize({ width, height });
    await game.still();
    await expect.poll(() => blackPixels(page), `${width}×${height}`).toBeLessThan(200);
  }
  await game.button('Share').click();
  await expect.poll(() => blackPixels(page)).toBeLessThan(200);
});

test('a loss’s proof stays clear of the panel as a phone turns', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await game.open('level=extreme&seed=5', { hadQuickOffer: true });
  await game.click(15, 12);
  await game.until('playing');
  const [, ...mine] = (await game.provable()).find(([kind]) => kind === 'flag');
  await game.send('dig', ...mine);
  await game.button('Why?').click();
  async function areNeighboursInView() {
    await game.still();
    return page.evaluate(
      ({ x, y, tileWidth }) =>
        [-1, 1].every(
          (side) => document.elementFromPoint(x + (side * tileWidth) / 2, y + tileWidth / 4)?.id === 'field',
        ),
      await game.locate(...mine),
    );
  }
  for (const [width, height] of [
    [360, 740],
    [740, 360],
    [360, 740],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(areNeighboursInView, `${width}×${height}`).toBe(true);
  }
});
