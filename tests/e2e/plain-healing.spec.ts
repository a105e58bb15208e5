import { layoutLink } from '../support/scripted-game.js';
import { expect, test } from './game';

test('the plain grid quiets a finished number, unless Settings says not to', async ({ game, page }) => {
  await game.withoutWebGl();
  const mines = [
    [0, 0],
    [8, 7],
    [7, 7],
    [7, 8],
  ];
  await game.open(layoutLink(9, 9, mines));
  await game.send('dig', 4, 4);
  const number = page.locator('#cell-1-0');
  await expect(number).not.toHaveCSS('font-weight', '400');
  await game.send('flag', 0, 0);
  await expect(number).toHaveCSS('font-weight', '400');
  await game.menu('Settings');
  await page.getByRole('switch', { name: 'Quiet finished' }).click();
  await game.press('Escape', 'Escape');
  await expect(number).toHaveAttribute('data-finished');
  await expect(number).not.toHaveCSS('font-weight', '400');
});
