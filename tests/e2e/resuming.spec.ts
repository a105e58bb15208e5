import { layoutOf, savedRun, storeRun } from './expedition';
import { expect, PHONE, test } from './game';

test.use(PHONE);
test.beforeEach(({ game }) => game.withoutWebGl());

async function enterExpeditionField(game) {
  await storeRun(game, 'expedition', 'glade');
  await game.open();
  await game.button('Start clearing').click();
}

const FIELDS = {
  solo: {
    enter: (game) => game.open(),
    layout: (game) => game.layout(),
    saved: async (game) => (await game.data('game')).current,
  },
  expedition: {
    enter: enterExpeditionField,
    layout: layoutOf,
    saved: async (game) => (await savedRun(game)).field,
  },
};

for (const [name, { enter, layout, saved }] of Object.entries(FIELDS)) {
  test(`the flag switch outlasts a reload, with or without a move: ${name}`, async ({ game }) => {
    await enter(game);
    const flagSwitch = game.button('Flag switch');
    await flagSwitch.click();
    await game.reload();
    await expect(flagSwitch).toHaveAttribute('aria-pressed', 'true');

    await game.send('dig', 4, 4);
    await game.reload();
    const [mine] = (await layout(game)).mines;
    await game.page.locator(`#cell-${mine.join('-')}`).evaluate((cell) => cell.click());
    await expect.poll(() => game.tile(...mine)).toBe('F');
  });

  test(`loading costs a resumed game no time: ${name}`, async ({ game, page }) => {
    await enter(game);
    await game.send('dig', 4, 4);
    // An hour passes as the interface is put on the page, after the game has been taken up.
    await page.addInitScript(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + (document.getElementById('ui')?.firstChild ? 3_600_000 : 0);
    });
    await game.reload();
    const { timeMs } = await saved(game);
    await expect.poll(async () => (await game.state()).timeMs).toBeGreaterThan(timeMs);
    expect((await game.state()).timeMs).toBeLessThan(3_600_000);
  });
}
