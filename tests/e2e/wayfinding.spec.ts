import { board } from '../support/boards';
import { Fingers, middleOf } from './fingers';
import { DESKTOP, expect, PHONE, test } from './game';

/** One dig leaves only the far corner to do: a mine and three safe cells. */
const NEARLY_DONE = board(...Array(22).fill('.'.repeat(30)), `${'.'.repeat(28)}*.`, '.'.repeat(30));
const CUE = 'Go to unfinished cells';

async function pointIn(locator, across, down) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width * across, y: y + height * down };
}

async function isOnScreen(game, column, row) {
  await game.still();
  const { x, y } = await game.locate(column, row);
  const { width, height } = game.page.viewportSize();
  return x > 0 && x < width && y > 70 && y < height - 70;
}

async function openZoomedIn(game) {
  await game.openBoard(NEARLY_DONE, { start: [0, 0], settings: { hadQuickOffer: true } });
  await game.notices().evaluateAll((all) => all.map((notice) => notice.querySelector('button').click()));
  await game.press(...Array(6).fill('Equal'));
  expect(await isOnScreen(game, 29, 23)).toBe(false);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the cue and the minimap lead to the last cells, and a double tap on either digs nothing', async ({
    game,
    page,
  }) => {
    await openZoomedIn(game);
    const fingers = await Fingers.on(game);
    const minimap = page.locator('.minimap');
    const moves = await game.moves();

    await expect.poll(async () => (await game.button(CUE).boundingBox()).width).toBeGreaterThanOrEqual(44);
    await fingers.doubleTap(await middleOf(game.button(CUE)));
    expect(await isOnScreen(game, 29, 23)).toBe(true);
    await expect(game.button(CUE)).toBeHidden();

    await fingers.drag(await middleOf(minimap), -4, -60);
    expect(await isOnScreen(game, 0, 0)).toBe(true);
    await expect(game.button(CUE)).toBeVisible();

    await fingers.doubleTap(await pointIn(minimap, 0.55, 0.88), 2);
    expect(await isOnScreen(game, 29, 23)).toBe(true);
    expect(await game.moves()).toEqual(moves);

    await page.setViewportSize({ width: 740, height: 360 });
    await expect.poll(async () => (await minimap.boundingBox()).y).toBeLessThan(12);
    expect((await pointIn(minimap, 1, 0)).x).toBeGreaterThan(728);
  });

  test('the zoom that was played at is that of the next first tap, after a reload', async ({ game }) => {
    await game.withoutWebGl();
    await game.open('level=extreme&seed=5', { hadQuickOffer: true });
    const fingers = await Fingers.on(game);
    const widthAfterTap = async () => {
      await fingers.tap(15, 12);
      await game.until('playing');
      return (await game.locate(0, 0)).tileWidth;
    };
    expect(await widthAfterTap()).toBe(40);
    await game.press('Equal', 'ArrowLeft', 'Enter');
    await game.open('level=extreme&seed=6');
    expect(await widthAfterTap()).toBe(50);
  });
});

test.describe('on the plain grid, with mouse and keys', () => {
  test.use(DESKTOP);

  test('E goes to the last cells, and a drag on the minimap leads away', async ({ game, page }) => {
    await game.withoutWebGl();
    await openZoomedIn(game);
    await expect(game.button(CUE)).toBeVisible();
    await game.press('KeyE');
    expect(await isOnScreen(game, 29, 23)).toBe(true);
    await expect(page.locator('[aria-selected]')).toHaveId(/^cell-2[789]-2[123]$/);

    const moves = await game.moves();
    const [from, to] = [
      await middleOf(page.locator('.minimap')),
      await pointIn(page.locator('.minimap'), -1, 0),
    ];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
    expect([await isOnScreen(game, 0, 0), await game.moves()]).toEqual([true, moves]);
  });
});
