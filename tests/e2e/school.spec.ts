import { accessibilityFaults } from './axe';
import { Fingers, middleOf } from './fingers';
import { DESKTOP, expect, PHONE, test } from './game';

const REST = [
  [4, 1],
  [5, 1],
  [6, 1],
  [4, 0],
  [6, 0],
];
const says = (page, words) => expect(page.locator('.lesson')).toContainText(words);

async function openLesson(game, press = 'click') {
  await game.withoutWebGl();
  await game.open();
  await game.button(/New here/)[press]();
  await says(game.page, 'Four mines');
  await game.still();
}

/** Waits for the move to be judged and made. */
async function click(game, x, y, button) {
  await game.click(x, y, button);
  await expect.poll(() => game.tile(x, y), { intervals: [20] }).not.toBe('.');
}

test.describe('with a mouse', () => {
  test.use(DESKTOP);

  test('the first lessons take only proven moves, and pay nothing', async ({ game, page }) => {
    await openLesson(game);
    await game.click(3, 2);
    await expect(page.locator('.missed')).toHaveText('Click the cell with the tick.');
    expect(await game.phase()).toBe('ready');
    await game.click(1, 4);
    await says(page, 'Right-click');
    await expect(page.locator('.missed')).toHaveCount(0);
    await click(game, 3, 2, 'right');
    await click(game, 3, 1);
    await says(page, 'Click the framed 1');
    expect(await accessibilityFaults(page, 'html')).toEqual([]);
    await game.click(4, 3);
    await says(page, 'On your own');
    await game.click(3, 0);
    await says(page, 'A miss: that is a mine');
    await game.button('Try again').click();
    for (const cell of REST) await click(game, ...cell);
    await game.button('Play').click();

    expect(await game.state()).toMatchObject({ phase: 'ready', width: 9 });
    expect(await game.profile()).toMatchObject({ xp: 0, games: 0, achievements: [] });
    expect((await game.data('school')).passed).toHaveLength(5);
    await expect(game.button(/New here/)).toHaveCount(0);
  });

  test('a reload resumes a drill, a backup holds the progress, and Back finds the game as it was', async ({
    game,
    page,
  }) => {
    await game.withoutWebGl();
    await game.open();
    await game.makeCount();
    const mine = await game.rows();
    await game.menu('How to play');
    await game.button(/^School/).click();
    await game.button('Hole').click();
    await says(page, 'Find this pattern');
    const drill = await game.rows();
    await game.reload();
    expect(await game.rows()).toEqual(drill);

    while ((await game.data('school-place')).streak === 0) {
      const [, x, y] = (await game.provable()).find(([kind]) => kind === 'dig');
      await game.send('dig', x, y);
    }
    await says(page, '1 in a row');
    await game.button('Next').dblclick();
    await says(page, 'Find this pattern');
    expect(await game.data('school-place')).toMatchObject({ drill: 'hole', streak: 1 });

    await page.goBack();
    await expect(page.locator('.lesson')).toHaveCount(0);
    await game.reload();
    expect(await game.rows()).toEqual(mine);
    await game.menu('Settings');
    expect(JSON.parse(await game.download('Export everything')).data.school.data.best).toEqual({ hole: 1 });
  });

  test('keys alone lead through a miss and on to the next lesson, and Escape leaves', async ({
    game,
    page,
  }) => {
    await game.withoutWebGl();
    await game.open();
    await game.menu('How to play');
    await game.button(/^School/).click();
    await page.mouse.move(0, 699);
    await game.button('6 1-1').press('Enter');
    await says(page, 'The left framed 1');
    await expect(page.getByRole('grid')).toBeFocused();
    await game.press(...Array(5).fill('ArrowUp'), ...Array(4).fill('ArrowLeft'));
    await game.press('ArrowDown', 'ArrowDown', 'Enter');
    await says(page, 'that would be a guess');
    await expect(game.button('Try again')).toBeFocused();
    await game.press('Enter');
    await expect(page.getByRole('grid')).toBeFocused();
    await game.press('ArrowRight', 'ArrowRight', 'Enter');
    await expect(game.button('Next')).toBeFocused();
    await game.press('Enter');
    await says(page, 'allows only one mine');
    await game.press('h');
    await expect(page.locator('[data-hint=safe]')).toHaveCount(1);
    await game.press('Escape');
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

  test('the lessons speak of taps and holds, and a reload resumes them', async ({ game, page }) => {
    await openLesson(game, 'tap');
    await says(page, 'Tap the cell with the tick');
    await game.send('dig', 1, 4);
    await says(page, 'Hold the “!”');
    await game.send('flag', 3, 2);
    await game.send('dig', 3, 1);
    await game.reload();
    await says(page, 'Double-tap');
    await (await Fingers.on(game)).doubleTap(await middleOf(game.button(/Skip/)));
    await expect(game.button('Menu')).toBeVisible();
    expect(await game.state()).toMatchObject({ phase: 'ready', width: 9 });
    await expect(game.button(/New here/)).toHaveCount(0);
  });
});
