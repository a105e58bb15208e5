import { DESKTOP, expect, test } from './game';

test.use(DESKTOP);

test('on a phone on its side, the players cover no chip', async ({ game, page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await game.withoutWebGl();
  await game.open('', { motion: 'reduced' });
  await game.menu(/Play online/);
  await game.button('Start the duel').click();
  // The chips show only during the countdown, so both are measured in one frame.
  const gap = await page.waitForFunction(() => {
    const players = document.querySelector('.players')?.getBoundingClientRect();
    const bottoms = [...document.querySelectorAll('.chip')].map(
      (chip) => chip.getBoundingClientRect().bottom,
    );
    return players && { px: players.top - Math.max(...bottoms) };
  });
  expect((await gap.jsonValue()).px).toBeGreaterThanOrEqual(0);
});

test('the offline file has a duel with a bot, which outlasts a reload and leaves the solo game alone', async ({
  game,
  page,
}) => {
  await game.withoutWebGl();
  await game.open();
  await game.makeCount();
  const [soloRows, profile] = [await game.rows(), await game.profile()];
  await game.menu(/Play online/);
  await page.getByRole('radio', { name: /Professional/ }).check();
  await page.getByRole('radio', { name: 'Steady' }).check();
  await game.button('Start the duel').dblclick();
  await expect(page.locator('.players .other .name')).toHaveText('Bot Steady');
  await game.until('playing');
  await game.still();

  const [, x, y] = (await game.provable()).find(([kind]) => kind === 'dig');
  await game.click(x, y);
  expect(await game.tile(x, y)).toMatch(/\d/);
  const cursor = () => page.locator('.rival-cursor').evaluate(({ style }) => style.transform);
  await expect.poll(cursor).not.toBe(await cursor());
  const rows = await game.rows();
  await game.reload();
  expect([await game.rows(), await game.phase()]).toEqual([rows, 'playing']);

  while ((await game.phase()) === 'playing')
    await game.digAll((await game.provable()).filter(([kind]) => kind === 'dig').map(([, ...cell]) => cell));
  await expect(page.locator('.result')).toContainText('You cleared your field first');
  await game.button('Leave').click();
  await expect(game.button('Start the duel')).toBeVisible();
  await game.press('Escape');
  await expect.poll(game.rows).toEqual(soloRows);
  expect(await game.profile()).toEqual(profile);
});
