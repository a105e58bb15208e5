import { heading, savedRun, storeRun } from './expedition';
import { DESKTOP, expect, test } from './game';

const SLIPPER = [['slipper', 0, 'hand']];
const scene = (page) => page.locator('.story-scene');

/** The painted part of the figures' canvas on the screen, and a sum of its pixels. Shadows do not count. */
const paintedOn = (page) =>
  scene(page).evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
    const box = canvas.getBoundingClientRect();
    const painted = { left: Infinity, top: Infinity, right: 0, bottom: 0, sum: 0 };
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (data[4 * pixel + 3] < 250) continue;
      const x = box.left + (box.width * (pixel % width)) / width;
      const y = box.top + (box.height * pixel) / width / height;
      painted.left = Math.min(painted.left, x);
      painted.right = Math.max(painted.right, x);
      painted.top = Math.min(painted.top, y);
      painted.bottom = Math.max(painted.bottom, y);
      painted.sum += data[4 * pixel] * (pixel % 7);
    }
    return painted;
  });

for (const [width, height] of [
  [320, 568],
  [740, 360],
]) {
  test(`a fight is in sight beside its cards at ${width}×${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await storeRun(game, 'raid', 'king', SLIPPER, { foe: 140, foe_health: 140 });
    await game.open('', { motion: 'reduced' });
    await expect(scene(page)).toHaveAttribute('data-figures', 'tenant throne king');
    const card = await page.locator('.story').boundingBox();
    await expect(async () => {
      const { left, top, right, bottom } = await paintedOn(page);
      expect(right - left).toBeGreaterThan(130);
      expect(Math.min(left, top, width - right, height - bottom)).toBeGreaterThan(0);
      expect(bottom < card.y || right < card.x).toBe(true);
    }).toPass({ timeout: 15_000 });
  });
}

test.describe('on a desktop', () => {
  test.use(DESKTOP);

  test('figures move by themselves', async ({ game, page }) => {
    await storeRun(game, 'expedition', 'summer_shop');
    await game.open('', { battery: false });
    const sums = new Set();
    await expect.poll(async () => sums.add((await paintedOn(page)).sum).size).toBeGreaterThan(6);
  });

  test('a monster is beaten by keys, with the weapon that the gear screen offers', async ({ game, page }) => {
    await game.withoutWebGl();
    await storeRun(game, 'raid', 'cockroach', [...SLIPPER, ['shocker'], ['rod']], {
      foe: 10,
      foe_health: 18,
    });
    await game.open();
    await game.press('i');
    await expect(game.button('Swap for stronger gear')).toBeFocused();
    await game.press('Enter', 'Escape', '1');
    await expect(heading(game)).toHaveText('A chest');
    expect((await savedRun(game)).state.trail.at(-1)).toBe('chest');
    await expect(scene(page)).toHaveAttribute('data-figures', /chest/);
  });
});
