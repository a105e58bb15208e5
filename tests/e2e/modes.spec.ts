import { Fingers } from './fingers';
import { DESKTOP, expect, ORCHARD, PHONE, test } from './game';

test.use(DESKTOP);

const chips = (page) => page.locator('.chips');

async function start(game, mode) {
  await game.withoutWebGl();
  await game.open();
  await game.menu('New game');
  await game.page.getByRole('radio', { name: mode }).check();
  await game.button('Start').click();
}

test('a Classic win shows its score, sets records with replays and opens a terrain', async ({
  game,
  page,
}) => {
  await game.storeProfile({ xp: 200 });
  await game.open('level=beginner');
  await game.menu('Terrains');
  await expect(page.locator('.terrain.locked')).toHaveCount(5);
  await expect(page.locator('.terrain.locked').first()).toContainText('1 more level');
  await game.press('Escape', 'Escape');

  const toast = page.waitForFunction(() => document.querySelector('.toast')?.getBoundingClientRect().bottom);
  await game.begin();
  expect(await (await toast).jsonValue()).toBeLessThan((await game.locate(0, 0)).y - 20);

  await game.win();
  const { score, rows } = await game.state();
  await expect(page.locator('.score tfoot')).toHaveText(`Total${score.toLocaleString('en')}`);
  await expect(page.locator('.result mark')).toHaveCount(2);
  await expect(page.locator('.unlock')).toContainText('Autumn');
  await game.button('Go there').click();
  expect(await game.data('settings')).toMatchObject({ terrain: 'autumn' });

  await game.press('r');
  await expect(chips(page)).not.toContainText('Practice');
  await game.menu('Profile');
  await page.getByRole('radio', { name: 'Awards' }).check();
  await expect(page.getByRole('listitem').filter({ hasText: 'Rookie Sapper' })).toContainText('Earned');
  await page.getByRole('radio', { name: 'Records' }).check();
  await game.button(/Watch the replay: 0:/).click();
  await expect.poll(game.rows).toEqual(rows);
});

test('Speedrun spends ten attempts on wins, losses and restarts, across a reload', async ({ game, page }) => {
  await start(game, 'Speedrun');
  await game.win();
  await game.button('Next attempt').click();
  await game.lose();
  await game.press('r', 'r');
  await game.begin();
  await game.reload();
  await expect(chips(page)).toContainText(/Attempt 3 of 10.*Best 0:/);
  for (let attempt = 3; attempt < 10; attempt++) {
    await game.begin();
    await game.press('r');
  }
  await game.lose();
  await expect(game.text(/Run over\. Best 0:/)).toBeVisible();
  await expect(page.locator('.attempts .spent')).toHaveCount(9);
  expect((await game.state()).score).toBe(0);
  await game.button('Play again').click();
  await expect(chips(page)).toContainText('Attempt 1 of 10');
});

test('Builder grows the field and adds up the score until the first loss, across a reload', async ({
  game,
  page,
}) => {
  await start(game, 'Builder');
  for (const [height, minesLeft] of [
    [11, 11],
    [13, 13],
    [15, 15],
    [17, 17],
  ]) {
    await game.win();
    const { score } = await game.state();
    await game.press('r');
    if (height === 13) await game.reload();
    expect(await game.state()).toMatchObject({ phase: 'ready', width: 9, height, minesLeft, score });
  }
  await expect(chips(page)).toContainText('Field 5');
  expect((await game.profile()).achievements).toContain('builder');
  await game.lose();
  await expect(game.text(/Run over\. 4 fields cleared/)).toBeVisible();
  await game.button('Play again').click();
  expect(await game.state()).toMatchObject({ height: 9, score: 0 });
});

test('Arcade opens a cell every 30 seconds of play, unless it is waved off', async ({ game, page }) => {
  await page.clock.install();
  await game.withoutWebGl();
  await game.openBoard(ORCHARD, { mode: 'arcade' });
  await page.clock.pauseAt(Date.now() + 60_000);
  const opened = async () => (await game.rows()).join('').replaceAll('.', '').length;
  await game.digAll([
    [1, 1],
    [8, 0],
  ]);
  const [{ score }, before] = [await game.state(), await opened()];

  await page.clock.fastForward(29_000);
  await expect(game.button(/Auto-dig in 1 s/)).toBeVisible();
  expect(await opened()).toBe(before);
  await page.clock.fastForward(1000);
  expect(await opened()).toBe(before + 1);
  expect((await game.state()).score).toBe(score - 50);

  for (const wave of [() => game.button(/Wave off/).click(), () => game.press('g')]) {
    await wave();
    await expect(game.text('Waved off')).toBeVisible();
    await page.clock.fastForward(30_000);
    expect(await opened()).toBe(before + 1);
  }
  await game.win();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Precision has no flags or chords, and a hold does nothing', async ({ game }) => {
    await game.open('mode=precision');
    const fingers = await Fingers.on(game);
    const { mines } = await game.begin();
    const rows = await game.rows();
    await expect(game.button('Flag switch')).toHaveCount(0);
    await fingers.do([600, 'Start', await game.locate(...mines[0])], [900, 'End']);
    await game.click(...mines[0], 'right');
    await game.press('f');
    await game.send('flag', ...mines[0]);
    expect(await game.rows()).toEqual(rows);
    await game.win();
    expect((await game.profile()).achievements).toContain('eagle-eye');
  });

  test('at Night a tap or a double click in the dark only brings the light', async ({ game, page }) => {
    await game.openBoard(ORCHARD, { mode: 'night' });
    const fingers = await Fingers.on(game);
    expect((await game.rows()).join('')).toBe('.'.repeat(81));
    await fingers.tap(1, 1);
    await game.until('playing');
    expect((await game.rows())[1]).toBe('.1...####');

    await fingers.tap(6, 6, 2);
    expect(await game.tile(6, 6)).toBe('.');
    const { x, y } = await game.locate(6, 0);
    const click = (type, after) =>
      fingers.session.send('Input.dispatchMouseEvent', {
        type,
        x,
        y,
        button: 'left',
        clickCount: 1,
        timestamp: (fingers.time + after) / 1000,
      });
    for (const after of [1000, 1150]) {
      await click('mousePressed', after);
      await click('mouseReleased', after + 50);
    }
    expect([await game.tile(6, 0), await game.tile(6, 6)]).toEqual(['.', '#']);

    await game.win();
    await expect(chips(page)).toContainText('Lanterns 2/2');
  });
});
