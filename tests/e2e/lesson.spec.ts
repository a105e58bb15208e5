import AxeBuilder from '@axe-core/playwright';
import { DESKTOP, expect, PHONE, test } from './game';

const REST = [
  [3, 1],
  [4, 1],
  [5, 1],
  [6, 1],
  [4, 0],
  [6, 0],
];
const says = (page, words) => expect(page.locator('.lesson')).toContainText(words);

async function openLesson(game, press = 'click') {
  await game.open();
  await game.button(/New here/)[press]();
  await says(game.page, 'Four mines');
  await game.still();
}

test.describe('with a mouse', () => {
  test.use(DESKTOP);

  test('the lesson takes only the move it asks for, forgives a mine, and stores no progress', async ({
    game,
    page,
  }) => {
    await openLesson(game);
    await game.click(3, 2);
    expect(await game.phase()).toBe('ready');
    await expect(page.locator('.missed')).toHaveText('Click the marked cell.');
    await game.click(1, 4);
    await says(page, 'Right-click');
    await expect(page.locator('.missed')).toHaveCount(0);
    await game.click(3, 2, 'right');
    await says(page, 'Click the 1');
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await game.click(4, 3);
    await game.click(3, 0);
    await game.button('Try again').click();
    for (const cell of REST) await game.click(...cell);
    await game.button('Play').click();

    expect(await game.state()).toMatchObject({ phase: 'ready', width: 9 });
    expect(await game.profile()).toMatchObject({ xp: 0, games: 0, achievements: [] });
    await expect(game.button(/New here/)).toHaveCount(0);
  });

  test('a reload in the lesson offers it again, until it is skipped', async ({ game }) => {
    await game.withoutWebGl();
    await openLesson(game);
    await game.send('dig', 1, 4);
    await game.reload();
    await game.button(/New here/).click();
    await game.button(/Skip/).click();
    await game.reload();
    await expect(game.button('Menu')).toBeVisible();
    await expect(game.button(/New here/)).toHaveCount(0);
  });

  test('the lesson follows a player who turns to the keys, and Escape leaves it', async ({ game, page }) => {
    await game.open();
    await game.menu('How to play');
    await game.button('Take the one-minute lesson').click();
    await page.mouse.move(0, 699);
    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowDown']) await page.keyboard.press(key);
    await says(page, 'press Enter');
    await page.keyboard.press('Enter');
    await says(page, 'press F');
    await game.send('flag', 3, 2);
    await game.send('chord', 4, 3);
    await game.send('dig', 3, 0);
    await expect(game.button('Try again')).toBeFocused();
    await game.press('Enter');
    await expect(page.getByRole('grid')).toBeFocused();
    await game.digAll(REST);
    await expect(game.button('Play')).toBeFocused();
    await page.keyboard.press('Escape');
    expect((await game.state()).width).toBe(9);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a first visit is one tap from digging', async ({ game, page }) => {
    await game.open();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    const { x, y } = await game.locate(4, 4);
    await page.touchscreen.tap(x, y);
    await expect.poll(game.phase).toBe('playing');
  });

  test('the lesson speaks of taps and holds', async ({ game, page }) => {
    await openLesson(game, 'tap');
    await says(page, 'Tap the marked cell');
    await game.send('dig', 1, 4);
    await says(page, 'Hold that cell');
    await game.send('flag', 3, 2);
    await says(page, 'Double-tap');
  });
});
