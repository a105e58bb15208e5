import { writeLink } from '../../src/formats/link';
import { Fingers, middleOf } from './fingers';
import { expect, PHONE, test } from './game';

test.use(PHONE);

async function openPlain(game, link, settings) {
  await game.withoutWebGl();
  await game.open(link, settings);
  await game.notices().getByRole('button').tap();
}

test('in play a phone shows only what play needs, and the rest on pause', async ({ game, page }) => {
  await openPlain(game, 'level=extreme&seed=7', { muted: false });
  await game.send('dig', 15, 12);
  const buttons = page.locator('#ui').getByRole('button');
  const shown = await buttons.evaluateAll((all) =>
    all.map((button) => [button.ariaLabel, Math.min(button.offsetWidth, button.offsetHeight) >= 44]),
  );
  const needed = ['Menu', 'Restart', 'Pause', 'Fit the field', 'Hint', 'Flag switch'];
  expect(shown).toEqual(needed.map((name) => [name, true]));
  const open = (await game.rows()).join('').replace(/\D/g, '').length;
  await expect(game.text(`${540 - open} to open`)).toBeVisible();

  const fingers = await Fingers.on(game);
  await fingers.doubleTap(await middleOf(game.button('Pause')));
  expect(await game.phase()).toBe('paused');
  await expect(game.button(/^New game/)).toBeVisible();
  await fingers.doubleTap(await middleOf(game.button('Mute')));
  await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  expect(await game.phase()).toBe('paused');

  await game.follow('mode=night');
  await expect(game.text(/Lanterns/)).toBeVisible();
  await expect(game.text(/to open/)).toHaveCount(0);
});

test('a hidden clock and score show when the game ends', async ({ game, page }) => {
  await openPlain(game, 'level=beginner');
  await game.menu('Settings');
  await page.getByRole('switch', { name: 'Hide the clock and score' }).check();
  await game.press('Escape', 'Escape');
  await game.begin();
  await expect(page.locator('.dashboard')).not.toContainText(/\d:\d|point/);
  await game.win();
  await expect(page.locator('.dashboard')).toContainText(/\d:\d\d.*points/);
});

/** In the page: the marked cells that the card covers, or that are off the screen. */
function hiddenAdvice() {
  const card = document.querySelector('.hint-card').getBoundingClientRect();
  return [...document.querySelectorAll('[data-hint]')]
    .filter((cell) => {
      const { left, right, top, bottom } = cell.getBoundingClientRect();
      const isCovered = left < card.right && right > card.left && top < card.bottom && bottom > card.top;
      return isCovered || right < 0 || bottom < 0 || left > innerWidth || top > innerHeight;
    })
    .map(({ id }) => id);
}

test('a hint’s card keeps off its cells at any size, fitted or zoomed', async ({ game, page }) => {
  await openPlain(game, 'level=beginner', { language: 'ru', motion: 'reduced' });
  const card = page.locator('.hint-card');
  for (const [width, height] of [
    [320, 568],
    [740, 360],
  ]) {
    await page.setViewportSize({ width, height });
    // Each corner of the field in turn holds the only proof.
    for (const [mine, start] of [
      [0, 80],
      [8, 72],
      [72, 8],
      [80, 0],
    ]) {
      const inner = mine + Math.sign((start % 9) - (mine % 9));
      const mines = [inner, inner + 2 * (inner - mine)];
      await game.follow(writeLink({ width: 9, height: 9, mines }, start, 'classic'));
      for (const keys of [['Digit0'], Array(4).fill('Equal')]) {
        await game.press(...keys, 'KeyH');
        await expect(page.locator('[data-hint]')).not.toHaveCount(0);
        while ((await card.count()) > 0) {
          expect(await page.evaluate(hiddenAdvice), `${width} ${mine} ${keys[0]}`).toEqual([]);
          await game.press('KeyH');
        }
      }
    }
  }
});
