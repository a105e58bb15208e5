import { DESKTOP, expect, Game, test } from './game';

test.use(DESKTOP);

test('the field, clock and camera come back after a reload, and a lost game counts once', async ({
  game,
  page,
}) => {
  await game.open('level=amateur');
  const { mines } = await game.makeCount();
  await game.press('+', '+');
  await page.waitForFunction(() => window.isoMines.state().timeMs > 300);
  await game.send('flag', ...mines[5]);
  const [before, place, save] = [await game.state(), await game.locate(3, 3), await game.stored('game')];

  // The save as the last move left it, with no farewell from a page that was killed.
  await game.store('game', save);
  await game.reload();
  const after = await game.state();
  expect({ ...after, timeMs: 0 }).toEqual({ ...before, timeMs: 0 });
  expect(after.timeMs).toBeGreaterThan(300);
  expect(await game.locate(3, 3)).toEqual(place);

  await game.lose();
  const [rows, profile] = [await game.rows(), await game.profile()];
  await game.reload();
  expect(await game.rows()).toEqual(rows);
  expect(await game.profile()).toEqual(profile);
  expect(profile).toMatchObject({ games: 1, wins: 0 });
  await expect(game.text('Boom!')).toBeVisible();
});

test('the clock stands while the page is hidden or paused, and a pause shows no digit', async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.open('level=beginner');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await game.begin();
  await page.clock.fastForward(10_000);
  await game.setHidden(true);
  await page.clock.fastForward(60_000);
  await game.setHidden(false);
  expect(await game.state()).toMatchObject({ phase: 'paused', timeMs: 10_000 });
  await expect(page.getByRole('timer')).toHaveText('0:10');
  const tree = await page.locator('#field').ariaSnapshot();
  expect(tree.match(/gridcell "hidden, /g)).toHaveLength(81);
  expect(tree).not.toContain('opened');

  await game.press('p', 'p');
  await page.clock.resume();
  await game.reload();
  expect(await game.phase()).toBe('paused');
});

test('a restart can be undone, and is a loss once that chance has passed', async ({ game, page }) => {
  await page.clock.install();
  await game.withoutWebGl();
  await game.open('level=amateur');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const games = async () => (await game.profile()).games;

  await game.begin();
  await game.press('r');
  await expect(game.button('Undo')).toHaveCount(0);

  await game.makeCount();
  const rows = await game.rows();
  for (const undo of [() => game.button('Undo').click(), () => game.press('z')]) {
    await game.press('r');
    expect(await game.phase()).toBe('ready');
    await undo();
    expect(await game.rows()).toEqual(rows);
  }
  await page.clock.fastForward(10_000);
  expect(await games()).toBe(0);

  await game.button('Restart').click();
  await page.clock.fastForward(10_000);
  await expect(game.button('Undo')).toHaveCount(0);
  expect(await games()).toBe(1);

  // Neither a reload nor a hidden page uses the chance up.
  const reload = async () => {
    await page.reload();
    await page.evaluate(() => window.isoMines.ready);
  };
  await game.makeCount();
  const later = await game.rows();
  await game.press('r');
  await game.setHidden(true);
  await page.clock.fastForward(10_000);
  await reload();
  await game.button('Undo').click();
  expect([await game.rows(), await games()]).toEqual([later, 1]);

  await game.press('r');
  await reload();
  await page.clock.fastForward(10_000);
  await reload();
  await expect(game.button('Undo')).toHaveCount(0);
  expect(await game.profile()).toMatchObject({ games: 2, wins: 0 });
});

test('a damaged save is kept aside, and one from a newer release is left alone', async ({ game }) => {
  const newer = '{"format":"iso-mines-replays","version":99,"data":"later"}';
  await game.storeProfile({ xp: 500, games: 7 });
  await game.store('game', '{"format":"iso-mi');
  await game.store('replays', newer);
  await game.open();
  await expect(game.notices()).toHaveCount(2);
  await expect(game.text(/game in progress is damaged/)).toBeVisible();
  await expect(game.text(/from a newer release/)).toBeVisible();
  expect(await game.profile()).toMatchObject({ xp: 500, games: 7 });
  await game.win();
  expect(await game.stored('game:damaged')).toBe('{"format":"iso-mi');
  expect(await game.stored('replays')).toBe(newer);
});

test('with no storage the game plays, with one notice', async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });
  await game.withoutWebGl();
  await game.open();
  await expect(game.text(/not saving the game/)).toHaveCount(1);
  await game.send('dig', 4, 4);
  await game.solve(game.send);
  expect(await game.profile()).toMatchObject({ games: 1, wins: 1 });
  await game.menu('Replays');
  await expect(game.button(/Beginner · Classic/)).toHaveCount(1);
});

test('when storage is full, replays go before anything else', async ({ game, page }) => {
  await game.withoutWebGl();
  await game.open('level=beginner');
  for (let games = 0; games < 4; games++) {
    await game.lose();
    await game.press('r');
  }
  await page.evaluate(() => {
    const used = () => Object.values(localStorage).join('').length;
    const quota = used();
    const write = localStorage.setItem.bind(localStorage);
    Storage.prototype.setItem = (key, text) => {
      const growth = text.length - (localStorage.getItem(key)?.length ?? 0);
      if (used() + growth > quota) throw new DOMException('Full', 'QuotaExceededError');
      write(key, text);
    };
  });
  await game.makeCount();
  await expect(game.text(/old replays were dropped/)).toHaveCount(1);
  await expect(game.text(/not saving/)).toHaveCount(0);
  expect((await game.data('replays')).length).toBeLessThan(4);
  const rows = await game.rows();
  await game.reload();
  expect(await game.rows()).toEqual(rows);
});

test('a win in each of two tabs counts twice', async ({ game, context }) => {
  const other = new Game(await context.newPage());
  for (const tab of [game, other]) {
    await tab.withoutWebGl();
    await tab.open();
  }
  for (const tab of [game, other]) await tab.send('dig', 4, 4);
  await game.solve(game.send);
  await expect.poll(async () => (await other.profile()).wins).toBe(1);
  await other.solve(other.send);
  for (const tab of [game, other]) await expect.poll(async () => (await tab.profile()).wins).toBe(2);
  expect(other.errors).toEqual([]);
});

test('two tabs close on two unfinished games, and both come back in turn', async ({ game, context }) => {
  const tabs = [game, new Game(await context.newPage())];
  for (const tab of tabs) {
    await tab.withoutWebGl();
    await tab.open();
  }
  const gamesKept = async (tab) => {
    const kept = [(await tab.data('game'))?.current, ...((await tab.data('parked')) ?? [])];
    return new Set(kept.filter((one) => one?.paused).map(({ match }) => match.id)).size;
  };
  const fields = [];
  for (const tab of tabs) {
    await tab.makeCount();
    fields.push(await tab.rows());
    await tab.press('p');
    // Tabs hear of each other's writes a moment later.
    for (const each of tabs) await expect.poll(() => gamesKept(each)).toBe(fields.length);
  }
  await Promise.all(tabs.map((tab) => tab.page.goto('about:blank')));

  await game.open();
  const resumed = [];
  for (let turn = 0; turn < 2; turn++) {
    await expect(game.text(/left unfinished in another tab/)).toHaveCount(turn);
    await game.press('p');
    resumed.push(await game.rows());
    await game.win();
    await game.reload();
  }
  expect(resumed).toEqual(expect.arrayContaining(fields));
  expect([await game.phase(), await game.data('parked')]).toEqual(['won', []]);
  expect(await game.profile()).toMatchObject({ games: 2, wins: 2 });
});

test('a game that another tab gave up can still be won', async ({ game, context }) => {
  await game.withoutWebGl();
  await game.open('level=amateur');
  const { safe } = await game.makeCount();
  const other = new Game(await context.newPage());
  await other.withoutWebGl();
  await other.open();
  await other.press('r');
  await other.lose();
  await expect.poll(async () => (await game.profile()).games).toBe(1);
  await game.digAll(safe);
  expect(await game.profile()).toMatchObject({ games: 2, wins: 1 });
});

test('an import adds to progress and takes none away, and a bad file changes nothing', async ({
  game,
  page,
  browser,
}) => {
  await game.withoutWebGl();
  await game.open('level=beginner');
  await game.win();
  await game.press('r');
  await game.makeCount();
  const early = [await game.profile(), await game.rows()];
  await game.menu('Settings');
  const backup = await game.download('Export everything');
  await game.win();
  const late = [await game.profile(), await game.rows()];
  await game.menu('Settings');

  const storage = await game.storage();
  const text = backup.toString();
  await game.pick('Import…', 'cut.json', text.slice(0, -20));
  await expect(game.text(/cut\.json.*damaged/)).toBeVisible();
  await game.pick('Import…', 'odd.json', text.replace('"wins":1', '"wins":-1'));
  await expect(game.text(/odd\.json.*damaged/)).toBeVisible();
  expect(await game.text(/cut\.json/).count()).toBe(0);
  await game.pick('Import…', 'worn.json', text.replace('"clicks":', '"clicks":-'));
  await expect(game.text(/damaged or from a newer release.*1 in the history/)).toBeVisible();
  await expect(game.button('Import the rest')).toBeVisible();
  await game.button('Cancel').click();
  await game.pick('Import…', 'backup.json', backup);
  await expect(page.getByRole('row', { name: 'Wins 2 —' })).toBeVisible();
  await game.button('Cancel').click();
  expect((await game.storage())['iso-mines:profile']).toBe(storage['iso-mines:profile']);

  await game.pick('Import…', 'backup.json', backup);
  await game.button('Import').click();
  await game.text('Imported.').waitFor();
  await game.reload();
  expect([await game.profile(), await game.rows()]).toEqual(late);

  const other = new game.constructor(await (await browser.newContext()).newPage());
  await other.withoutWebGl();
  await other.open();
  await other.drop('backup.json', backup);
  await expect(other.page.getByRole('row', { name: 'Wins 0 +1' })).toBeVisible();
  await other.button('Import').click();
  await other.text('Imported.').waitFor();
  await other.reload();
  expect([await other.profile(), await other.rows()]).toEqual(early);
  await other.page.context().close();
});
