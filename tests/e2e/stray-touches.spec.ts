import { Fingers, middleOf } from './fingers';
import { DESKTOP, expect, PHONE, test } from './game';

/** Extreme after its first dig, zoomed in until there are cells under every control. */
async function openZoomed(game) {
  await game.withoutWebGl();
  await game.open('level=extreme&seed=7');
  await game.notices().evaluateAll((all) => all.map((notice) => notice.querySelector('button').click()));
  await game.send('dig', 15, 12);
  await game.press(...Array(12).fill('Equal'));
  expect((await game.locate(0, 0)).tileWidth).toBeGreaterThan(60);
}

/** Each way to cover the field, and where to press twice to uncover it. */
const coversOf = (game) => [
  ['Resume', () => game.press('KeyP'), () => middleOf(game.page.locator('.pause-sign .primary'))],
  ['the paused field', () => game.press('KeyP'), () => ({ x: 60, y: 220 })],
  ["the menu's X", () => game.press('KeyQ'), () => middleOf(game.button('Close'))],
  ["the menu's Continue", () => game.press('KeyQ'), () => middleOf(game.button('Continue'))],
  ['the ground beside the menu', () => game.press('KeyQ'), () => ({ x: 40, y: 130 })],
  ["a hint's X", () => game.press('KeyH'), () => middleOf(game.button('Close'))],
];

async function expectOnlyUncovers(game, pressTwice) {
  for (const [name, cover, find] of coversOf(game)) {
    await test.step(name, async () => {
      await cover();
      await pressTwice(await find());
      await game.until('playing');
      await expect(game.button('Close')).toHaveCount(0);
      expect(await game.moves()).toEqual(['dig 15,12']);
    });
  }
}

test.describe('with a mouse', () => {
  test.use(DESKTOP);

  test('a double click that uncovers the field does not dig', async ({ game, page }) => {
    await openZoomed(game);
    await expectOnlyUncovers(game, ({ x, y }) => page.mouse.dblclick(x, y));
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap that uncovers the field does not dig', async ({ game }) => {
    await openZoomed(game);
    const fingers = await Fingers.on(game);
    await expectOnlyUncovers(game, (point) => fingers.doubleTap(point));
  });

  test('a double tap opens one screen, and changes nothing on it', async ({ game, page }) => {
    await openZoomed(game);
    const fingers = await Fingers.on(game);
    const settings = await game.stored('settings');
    for (const name of ['New game', 'Profile', 'Terrains', 'Replays', 'Settings', 'How to play']) {
      await fingers.doubleTap(await middleOf(game.button('Menu')));
      await fingers.doubleTap(await middleOf(game.dialog().getByRole('button', { name })));
      await expect(page.locator('.screen:not(.menu)')).toBeVisible();
      await fingers.doubleTap(await middleOf(game.button('Close')));
      await expect(page.locator('.screen.menu')).toBeVisible();
      await game.press('Escape');
    }
    expect(await game.stored('settings')).toBe(settings);
    expect(await game.moves()).toEqual(['dig 15,12']);
  });

  test('fingers count wherever they land, and controls have a dead margin', async ({ game, page }) => {
    await openZoomed(game);
    const fingers = await Fingers.on(game);
    const [fit, hint] = [await middleOf(game.button('Fit the field')), await middleOf(game.button('Hint'))];
    const onField = { x: 60, y: 300, id: 1 };

    await test.step('a pinch with one finger on a button, whichever lands first', async () => {
      for (const first of [fit, onField]) {
        const before = (await game.locate(0, 0)).tileWidth;
        const moved = { ...fit, y: fit.y - 40 };
        await fingers.do(
          [600, 'Start', first],
          [60, 'Start', fit, onField],
          [40, 'Move', moved, onField],
          [40, 'End', onField],
          [40, 'End'],
        );
        await expect.poll(async () => (await game.locate(0, 0)).tileWidth / before).toBeCloseTo(0.9, 1);
      }
    });

    await test.step('taps between buttons, just beside one, and on the score', async () => {
      const bar = await page.locator('.top-bar').boundingBox();
      const score = await middleOf(page.locator('.dashboard .points'));
      const between = { x: (fit.x + hint.x) / 2, y: fit.y };
      for (const point of [score, { x: 40, y: bar.y + bar.height + 6 }, between])
        await fingers.tapAt([point]);
    });
    expect(await game.moves()).toEqual(['dig 15,12']);
  });

  test('a card that goes away by itself leaves a dead area for a moment', async ({ game, page }) => {
    await page.clock.install();
    await openZoomed(game);
    await game.makeCount();
    await game.press('KeyR');
    const undo = await middleOf(game.button('Undo'));
    const under = () => page.evaluate(({ x, y }) => document.elementFromPoint(x, y).id, undo);
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
    while ((await game.button('Undo').count()) > 0) await page.clock.runFor(200);
    expect(await under()).toBe('');
    await page.clock.runFor(500);
    expect(await under()).toBe('field');
  });

  test('a swipe that starts on a slider only scrolls; a slide or a tap sets it', async ({ game, page }) => {
    await openZoomed(game);
    await game.menu('Settings');
    const fingers = await Fingers.on(game);
    const slider = page.getByRole('slider', { name: 'Ambience' });
    const start = async () => ({ ...(await middleOf(slider)), x: 60 });

    await fingers.tapAt([{ ...(await start()), x: 180 }]);
    await expect(slider).toHaveValue('0.5');
    await fingers.drag(await start(), 290, 0);
    await expect(slider).toHaveValue('1');

    const from = await start();
    const swipe = [20, 40, 80, 120].map((up) => [30, 'Move', { ...from, y: from.y - up }]);
    await fingers.do([600, 'Start', from], ...swipe, [200, 'End']);
    await expect
      .poll(() => page.locator('.screen-body').evaluate((body) => body.scrollTop))
      .toBeGreaterThan(50);
    await expect(slider).toHaveValue('1');
    expect((await game.data('settings')).ambience).toBe(1);
  });
});
