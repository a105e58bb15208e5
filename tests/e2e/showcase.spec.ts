import { Fingers } from './fingers';
import { expect, PHONE, test } from './game';

test.use(PHONE);

const name = (page) => page.locator('.showcase-bar h2');

test('the showcase turns by keys, swipes and buttons, keeps the screen awake and starts practice', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    if (!navigator.wakeLock) return;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  const locks = () => page.evaluate(() => window.locks);
  await game.open('', { motion: 'reduced' });
  await game.menu('Showcase');
  const fingers = await Fingers.on(game);
  await expect(name(page)).toHaveText('Summer');
  expect(await locks()).toBe(1);

  const turns = [
    [() => game.press('ArrowLeft'), 'Neon'],
    [() => game.press('4'), 'Desert'],
    [() => fingers.drag({ x: 280, y: 300 }, -150, 0), 'Mars'],
    [() => game.button('Previous terrain').dispatchEvent('click'), 'Desert'],
  ];
  for (const [turn, terrain] of turns) {
    await turn();
    await expect(name(page)).toHaveText(terrain);
  }

  await expect(page.locator('.showcase-bar')).toHaveCSS('opacity', '0');
  const box = await game.button('Play here').boundingBox();
  await fingers.tapAt([{ x: box.x + 20, y: box.y + 20 }]);
  await expect(page.locator('.showcase')).not.toHaveClass(/idle/);
  await game.press('Enter');
  await expect(game.text('Practice')).toBeVisible();
  await expect.poll(locks).toBe(0);
  await game.win();
  expect((await game.data('replays'))[0].terrain).toBe('desert');
  expect(await game.stored('profile')).toBeNull();
});

test('the tour shows a win and a blast, and leaves storage as it was', async ({ game, page }) => {
  await page.clock.install();
  await game.open('level=beginner', { motion: 'reduced' });
  await game.makeCount();
  const rows = await game.rows();
  await game.open('showcase');
  const storage = await game.storage();
  await page.clock.pauseAt(Date.now() + 60_000);

  for (const [ending, terrain] of [
    ['won', 'Summer'],
    ['lost', 'Autumn'],
  ]) {
    while ((await game.phase()) !== ending) await page.clock.fastForward(5000);
    await expect(name(page)).toHaveText(terrain);
  }
  await game.press('Escape');
  await page.clock.fastForward(1000);
  expect(await game.storage()).toEqual(storage);
  await game.press('p');
  expect(await game.rows()).toEqual(rows);
});
