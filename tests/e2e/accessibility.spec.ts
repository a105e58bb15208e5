import { TILE_LETTERS } from '../../src/core/view';
import { nextMoves } from '../../src/solver/bot';
import { DESKTOP, expect, test } from './game';

test.use(DESKTOP);

const WORDS = { closed: '.', flag: 'F', empty: '0' };

async function tabTo(game, target) {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await game.press('Tab');
  }
  await expect(target).toBeFocused();
}

test('Beginner is won from the accessibility tree alone', async ({ game, page }) => {
  await game.open('level=beginner');
  const grid = page.getByRole('grid', { name: 'Minefield, 9 columns by 9 rows' });
  const voice = page.locator('#field').getByRole('status');
  async function read() {
    const names = [...(await grid.ariaSnapshot()).matchAll(/gridcell "(\w+), column \d, row \d"/g)];
    const tiles = Uint8Array.from(names, ([, word]) => TILE_LETTERS.indexOf(WORDS[word] ?? word));
    expect(tiles).toHaveLength(81);
    return { width: 9, height: 9, mineCount: 10, tiles };
  }

  await game.press('Tab');
  await expect(grid).toBeFocused();
  await game.press('Tab');
  await expect(game.button('Menu')).toBeFocused();
  await game.press('Shift+Tab', 'Enter');
  await expect(voice).toHaveText(/^\d+ cells opened$/);
  await game.press('n');
  await expect(voice).toHaveText(/^up left: \w+; up: .*; down right: \w+$/);

  const closed = await grid
    .getByRole('gridcell', { name: 'closed' })
    .evaluateAll((cells) => cells.map((cell) => cell.outerHTML.replaceAll(/\d/g, '')));
  expect(new Set(closed).size).toBe(1);

  while (!(await voice.textContent()).includes('You win')) {
    const { cell } = nextMoves(await read()).find(({ kind }) => kind === 'dig');
    // A screen reader's own click goes to the element, not to a point.
    const element = grid.getByRole('gridcell').nth(cell);
    await element.dispatchEvent('click');
    // The grid and the voice change together, after the move's own frame.
    await expect(element).not.toHaveAccessibleName(/^closed/);
  }
  await expect(page.getByRole('region', { name: 'Field cleared!' })).toBeVisible();
});

test('every screen works by keyboard alone, and focus is never lost', async ({ game, page }) => {
  await game.withoutWebGl();
  await game.open('level=amateur');
  const grid = page.getByRole('grid');
  const use = async (name) => {
    await tabTo(game, game.button(name));
    await game.press('Enter');
  };

  await use('Menu');
  await expect(game.button('Continue')).toBeFocused();
  await game.press('ArrowUp');
  await expect(game.button('How to play')).toBeFocused();
  await game.press('ArrowRight', 'ArrowDown');
  await expect(game.button('New game')).toBeFocused();
  for (const name of ['Profile', 'Replays', 'Settings', 'How to play', 'New game']) {
    await tabTo(game, game.dialog().getByRole('button', { name }));
    await page.keyboard.down('Enter');
    await expect(page.getByRole('dialog', { name }).locator(':focus')).toHaveCount(1);
    // The key repeats.
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await expect(page.getByRole('dialog', { name })).toBeVisible();
    await game.press('Escape');
    await expect(game.dialog().getByRole('button', { name })).toBeFocused();
  }
  await game.press('Escape');
  await expect(grid).toBeFocused();

  await use(/^New game/);
  await tabTo(game, page.getByRole('radio', { name: /Beginner/ }));
  await game.press('ArrowRight', 'ArrowRight');
  await use('Start');
  expect((await game.state()).width).toBe(30);
  await expect(grid).toBeFocused();
  await game.makeCount();

  await game.press('h');
  await use('Show me');
  await tabTo(game, page.locator('.hint-card .quiet'));
  await game.press('Enter');
  await expect(grid).toBeFocused();
  await game.press('h', 'p');
  await tabTo(game, page.locator('.pause-sign .primary'));
  await game.press('Space');
  await expect(grid).toBeFocused();

  await game.lose();
  await expect(game.button('Play again')).toBeFocused();
  await use('Share');
  await expect(game.button('Copy')).toBeFocused();
  await game.press('Escape');
  await expect(game.button('Share')).toBeFocused();
  await use('Watch the replay');
  await use('Back to the game');
  await use('Retry');
  await expect(grid).toBeFocused();
});
