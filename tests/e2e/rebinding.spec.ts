import { clippedOn } from './clipping';
import { DESKTOP, expect, ORCHARD, test } from './game';

test.use(DESKTOP);

test('keys can be changed, swap in a conflict, last, are named everywhere, and reset', async ({
  game,
  page,
}) => {
  await game.withoutWebGl();
  await game.openBoard(ORCHARD, { start: [4, 4] });
  const news = game.dialog().getByRole('status');
  async function openKeys() {
    await game.menu('Settings');
    await game.button('Change the keys').click();
  }

  await openKeys();
  await game.button('Flag F').dblclick();
  await game.press('CapsLock');
  await expect(news).toContainText('belongs to the browser');
  await game.press('KeyH');
  await expect(news).toHaveText('“Flag” is now H. “Hint” is now F.');
  await game.button(/^Menu Q/).focus();
  await game.press('Enter', 'Escape', 'Enter', 'Space');
  await expect(news).toHaveText('“Menu” is now Space. “Dig, chord” is now Enter.');

  await game.reload();
  await game.press('ArrowUp', 'ArrowUp', 'KeyH');
  expect(await game.moves()).toEqual(['flag 4,3']);
  await expect(game.button('Hint')).toHaveAttribute('title', 'Hint (F)');
  await expect(page.getByRole('grid')).toHaveAccessibleDescription(/H flags/);
  await game.press('Space');
  await game.button('How to play').click();
  await page.getByRole('radio', { name: 'Keys' }).check();
  await expect(page.getByRole('row', { name: 'Flag H' })).toBeVisible();
  await expect(page.getByRole('img', { name: /On diamonds/ })).toContainText('↑ W');
  await game.press('Escape', 'Escape');

  await openKeys();
  await game.button('Reset all').click();
  expect((await game.data('settings')).keys).toEqual({});
  expect(await clippedOn(page, 'keys')).toEqual([]);
});
