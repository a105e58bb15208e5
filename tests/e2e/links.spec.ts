import { writeLink } from '../../src/formats/link';
import { DESKTOP, expect, Game, ORCHARD, test } from './game';

test.use(DESKTOP);

async function fieldOf(game) {
  const { width, height, minesLeft } = await game.state();
  return `${width}x${height}x${minesLeft}`;
}

test('a link goes straight to its field and leaves the address', async ({ game, page }) => {
  await game.withoutWebGl();
  await game.open('level=extreme');
  expect(await fieldOf(game)).toBe('30x24x180');
  const fields = {
    'level=amateur': '16x16x40',
    'level=pro': '30x16x99',
    'level=beginner': '9x9x10',
    'size=100x100x2000': '100x100x2000',
    'size=12x10x20': '12x10x20',
  };
  for (const [link, field] of Object.entries(fields)) {
    await game.follow(link);
    expect(await fieldOf(game)).toBe(field);
    expect(page.url()).not.toContain('#');
  }

  await game.follow('mode=builder&noguess=0');
  await expect(page.locator('.chips')).toContainText(/Builder.*Random.*Field 1/);

  await game.follow(writeLink(ORCHARD, 10, 'classic'));
  expect((await game.rows())[1]).toBe('.1.......');

  await test.step('a seed fixes the field', async () => {
    const layouts = [];
    for (const seed of [5, 6, 5]) {
      await game.follow(`level=amateur&seed=${seed}`);
      layouts.push((await game.begin()).mines);
    }
    expect(layouts[2]).toEqual(layouts[0]);
    expect(layouts[1]).not.toEqual(layouts[0]);
  });

  await test.step('the densest field is laid at once', async () => {
    await game.follow('size=9x9x72');
    await game.send('dig', 4, 4);
    expect(await game.phase()).toBe('won');
  });

  await test.step('each bad value gets a notice and the default', async () => {
    const bad = {
      'level=hard': 'beginner, amateur, pro, extreme',
      'size=big': '30x16x99',
      'size=9x9x0': 'from 1 to 72 mines',
      'size=9x9x73': 'from 1 to 72 mines',
      'size=101x9x10': 'to 100 cells',
      'mode=zen': 'classic, speedrun',
      'noguess=yes': '1, 0',
      'seed=1.5': 'whole number',
      'board=!!': 'mistyped',
      'board=CQkACg': 'calls for 24 bytes',
      'skin=moon': 'summer, autumn',
      'view=<b>top</b>': 'iso, overhead',
      'quality=ultra': 'auto, best, high',
      'lang=fr': 'en, ru',
    };
    for (const [link, why] of Object.entries(bad)) {
      await game.follow(link);
      await expect(game.notices().filter({ hasText: link })).toContainText(why);
      expect(await fieldOf(game)).toBe('9x9x10');
    }
    await game.follow(`${writeLink(ORCHARD, null, 'classic')}&start=0,0`);
    await expect(game.notices().last()).toContainText('a safe cell');
    expect(await game.phase()).toBe('ready');
  });
});

test('the look that a link asks for lasts one visit, and a locked terrain is practice', async ({
  game,
  page,
}) => {
  await game.open('skin=mars&view=overhead&quality=medium&lang=ru');
  const settings = await game.stored('settings');
  await expect(game.text('Тренировка')).toBeVisible();
  expect((await game.locate(8, 0)).y).toBeCloseTo((await game.locate(0, 0)).y, 1);
  await game.menu('Настройки');
  await expect(page.getByRole('radio', { name: /^Средн/ })).toBeChecked();
  await game.press('Escape', 'Escape');
  await game.win();
  expect(await game.stored('profile')).toBeNull();
  expect(await game.stored('settings')).toBe(settings);
  expect((await game.data('replays'))[0].terrain).toBe('mars');
});

test('a link asks before it ends a game that counts, and the back button closes screens', async ({
  game,
  page,
}) => {
  await game.withoutWebGl();
  await game.open('level=amateur');
  await game.makeCount();
  const rows = await game.rows();
  await game.open('level=pro');
  await expect(game.button('Keep playing')).toBeFocused();
  await game.press('Enter');
  expect(await game.rows()).toEqual(rows);

  await game.menu('Settings');
  const back = async () => {
    await page.waitForFunction(() => history.state === 'iso-mines');
    await page.evaluate(() => history.back());
  };
  await back();
  await expect(game.button('Continue')).toBeVisible();
  await back();
  await expect(game.dialog()).toHaveCount(0);
  expect(await game.rows()).toEqual(rows);

  await game.follow('level=pro');
  await game.button('Open the new field').click();
  expect(await fieldOf(game)).toBe('30x16x99');
  await expect.poll(async () => (await game.profile()).games).toBe(1);

  await game.lose();
  await game.button('Watch the replay').click();
  await back();
  await expect(game.text('Boom!')).toBeVisible();
});

test('with nothing to close, one press of the back button leaves the page', async ({ game, page }) => {
  await game.withoutWebGl();
  await game.open();
  await game.press('q');
  await page.waitForFunction(() => history.state === 'iso-mines');
  await game.press('Escape');
  await game.reload();
  await page.evaluate(() => void setTimeout(() => history.back()));
  await page.waitForURL('about:blank');
});

test('the script API plays, resumes and refuses nonsense; practice changes nothing', async ({ game }) => {
  await game.withoutWebGl();
  await game.openBoard(ORCHARD, { start: [1, 1] });
  await game.send('flag', 0, 0);
  await game.send('dig', 1, 1);
  expect((await game.rows())[0]).toBe('F........');
  await game.press('p');
  await game.send('chord', 1, 1);
  await game.send('flag', 0, 0);
  expect(await game.state()).toMatchObject({ phase: 'playing', minesLeft: 10, score: 70 });
  expect((await game.rows())[0]).toBe('.11......');
  await expect(game.send('dig', 9, 0)).rejects.toThrow('x runs 0 to 8');
  await expect(game.send('dig', 0.5, 0)).rejects.toThrow('no cell');
  await expect(game.send('poke', 0, 0)).rejects.toThrow('dig, flag or chord');
  await game.win();
  await expect(game.text(/the profile is unchanged/)).toBeVisible();
  await game.follow('seed=3');
  await game.win();
  expect(await game.profile()).toEqual({ xp: 0, level: 1, games: 0, wins: 0, achievements: [] });
});

test('the daily field is the same in two time zones, and counts on its first try only', async ({
  browser,
}) => {
  const layouts = [];
  for (const timezoneId of ['Pacific/Auckland', 'America/Los_Angeles']) {
    const context = await browser.newContext({ timezoneId, locale: 'en-US' });
    const game = new Game(await context.newPage());
    await game.page.clock.setFixedTime('2031-03-05T20:00:00Z');
    await game.withoutWebGl();
    await game.open();
    for (let tries = 0; tries < 2; tries++) {
      await game.menu(tries === 0 ? /The same for everyone/ : /Tried today/);
      await game.button(tries === 0 ? 'Play' : 'Practise').click();
      await game.until('playing');
      layouts.push([(await game.layout()).mines, await game.rows()]);
      await game.win();
      expect(await game.profile()).toMatchObject({ games: 1, wins: 1 });
    }
    await context.close();
  }
  for (const layout of layouts) expect(layout).toEqual(layouts[0]);
});

test('the daily try survives a slip before five moves, and counts on a locked terrain', async ({ game }) => {
  await game.withoutWebGl();
  await game.open('skin=neon');
  await game.menu(/The same for everyone/);
  await game.button('Play').click();
  await game.until('playing');
  await game.button('Restart').click();
  await game.until('ready');
  await game.button('Undo').click();
  await game.until('playing');
  await expect(game.text('Practice')).toBeHidden();
  await game.follow('level=beginner');
  await game.button('Keep playing').click();
  await game.win();
  expect(await game.profile()).toMatchObject({ games: 1, wins: 1 });
});

test('the new-game screen warns that a locked terrain makes practice', async ({ game }) => {
  await game.withoutWebGl();
  await game.open('skin=neon');
  await game.menu('New game');
  await expect(game.text(/Neon is still locked/)).toBeVisible();
  await game.follow('skin=summer');
  await expect(game.button('Start')).toBeVisible();
  await expect(game.text(/still locked/)).toBeHidden();
});

test('the new-game screen names the limits of a custom field', async ({ game, page }) => {
  await game.withoutWebGl();
  await game.open();
  await game.menu('New game');
  await page.getByRole('radio', { name: /Custom/ }).check();
  const type = async (size) => {
    for (const [index, value] of size.split('x').entries())
      await page.getByRole('textbox').nth(index).fill(value);
  };
  const refused = {
    '8x9x10': 'from 9 to 60',
    ax9x10: 'from 9 to 60',
    '50x50x10': '40×60',
    '9x9x0': '10 to 72',
    '40x60x401': '10 to 400',
  };
  for (const [size, limit] of Object.entries(refused)) {
    await type(size);
    await expect(page.locator('#custom-problem')).toContainText(limit);
    await expect(game.button('Start')).toBeDisabled();
  }
  await type('10x10x31');
  await expect(page.getByRole('switch', { name: /Above 30%/ })).toBeDisabled();
  await type('60x40x400');
  await game.press('Enter');
  expect(await fieldOf(game)).toBe('60x40x400');
});
