import { certainMinesAround } from '../../src/core/certain-mines';
import { allCells } from '../../src/core/grid';
import { rowsOf, Tile } from '../../src/core/view';
import { EARLY_MS } from '../../src/protocol/rewards';
import { nextMoves } from '../../src/solver/bot';
import { PHONE } from './game';
import { expect, test } from './online';

test('two browsers sign up, duel through a reload, clear a field together, and buy a terrain', async ({
  newPlayer,
}) => {
  test.setTimeout(300_000);
  const ann = await newPlayer('Ann');
  const vasya = await newPlayer('Сапёр Вася', { ...PHONE, locale: 'ru-RU' });
  const rivalPicture = () => ann.page.locator('.rival-field').evaluate((canvas) => canvas.toDataURL());

  await test.step('an invitation leads its guest through signing up, into the game', async () => {
    await ann.visit();
    await ann.openOnline();
    await ann.signUp();
    await ann.choose(/Extreme/);
    await vasya.visit(await ann.invite());
    await expect(vasya.says('Ann зовёт в игру')).toBeVisible();
    await vasya.signUp();
    await Promise.all([ann.started(), vasya.started()]);
    expect(await ann.rows()).not.toEqual(await vasya.rows());
    await expect(ann.page.getByRole('region', { name: 'Players' })).toContainText('Сапёр Вася Novice');
  });

  await test.step('the rival’s field stands to the left, and follows their moves', async () => {
    const rival = await ann.page.locator('.rival-field').boundingBox();
    expect(rival.x + rival.width).toBeLessThan((await ann.locate(0, 23)).x);
    await expect.poll(async () => (await rivalPicture()).length).toBeGreaterThan(100_000);
    const [before, ownBefore] = [await rivalPicture(), await ann.rows()];
    await vasya.send('dig', ...(await vasya.next('dig')));
    await expect.poll(rivalPicture).not.toBe(before);
    expect(await ann.rows()).toEqual(ownBefore);
  });

  await test.step('a reload returns to the game as it was', async () => {
    const safe = await ann.next('dig');
    await ann.click(...safe);
    await expect.poll(() => ann.tile(...safe)).toMatch(/\d/);
    const rows = await ann.rows();
    await ann.page.goto('about:blank');
    await expect(vasya.says('У игрока Ann пропала связь')).toBeVisible();
    await ann.visit();
    await expect.poll(() => ann.rows()).toEqual(rows);
    await expect(vasya.says('пропала связь')).toBeHidden();
  });

  await test.step('a mine loses, and pays the rival', async () => {
    await expect.poll(async () => (await ann.state()).timeMs).toBeGreaterThan(EARLY_MS + 500);
    await vasya.send('dig', ...(await vasya.nextMine()));
    await expect(vasya.page.locator('.result')).toContainText('Вы откопали мину');
    await expect(ann.page.locator('.result')).toContainText(/Victory!.*\+60.*\+300/);
    await expect(vasya.page.getByRole('region', { name: 'Игроки' })).toContainText('Ann Рекрут');
    await ann.button('Leave').click();
    await expect(vasya.button('Реванш')).toBeDisabled();
    await vasya.button('Выйти').tap();
  });

  await test.step('quick match gives them one field, with each other’s flags and cursor', async () => {
    await ann.choose(/Co-op/);
    await ann.choose(/Beginner/);
    await ann.button('Quick match').click();
    await expect(ann.says('Looking for a partner')).toBeVisible();
    await vasya.choose(/Вместе/);
    await vasya.page.evaluate(() => {
      window.cursorPlaces = [];
      new MutationObserver(() => {
        for (const { style } of document.querySelectorAll('.partner-cursor'))
          window.cursorPlaces.push(style.transform);
      }).observe(document.body, { childList: true, subtree: true });
    });
    await vasya.button('Быстрая игра').tap();
    await Promise.all([ann.started(), vasya.started()]);

    const mine = await ann.nextMine();
    await ann.click(...mine, 'right');
    await expect.poll(() => vasya.tile(...mine)).toBe('F');
    const tilesFromCursor = async () => {
      const place = await vasya.locate(...mine);
      const cursor = await vasya.page.locator('.partner-cursor').boundingBox();
      return Math.hypot(cursor.x - place.x, cursor.y - place.y) / place.tileWidth;
    };
    await expect.poll(tilesFromCursor).toBeLessThan(0.5);
    // Without a place, it would show in the screen's corner for a frame.
    expect(await vasya.page.evaluate(() => window.cursorPlaces[0])).toMatch(/^translate/);

    const safe = await vasya.next('dig');
    const { x, y } = await vasya.locate(...safe);
    await vasya.page.touchscreen.tap(x, y);
    await expect.poll(() => ann.tile(...safe)).toMatch(/\d/);
    await ann.clear();
    await expect(vasya.page.locator('.result')).toContainText(/Поле очищено.*\+5.*\+50/);
    await ann.button('Leave').click();
  });

  await test.step('the coins open a terrain, which stays open', async () => {
    await ann.page.getByRole('radio', { name: 'Leaders' }).check();
    await expect(ann.page.locator('.leaders tbody tr')).toHaveText([
      /^1Ann Recruit · you2350$/,
      /^2Сапёр Вася Novice150$/,
    ]);
    await ann.press('Escape');
    await ann.menu('Terrains');
    await ann.button(/Autumn: buy/).click();
    await ann.button('Buy').click();
    await expect(ann.dialog()).toHaveCount(0);
    await ann.reload();
    await ann.menu('Terrains');
    await expect(ann.button('Autumn')).toHaveAttribute('aria-pressed', 'true');
    await ann.button(/Winter: buy/).click();
    await expect(ann.says('Win 105 more coins')).toBeVisible();
    await expect(ann.button('Buy')).toBeDisabled();
  });
});

test('a quick move reaches a partner as plain flags', async ({ newPlayer, server }) => {
  const ann = await newPlayer('Ann');
  await ann.arrive(`${server.origin}/#controls=quick`);
  await ann.choose(/Co-op/);
  await ann.choose(/Extreme/);
  const partner = await ann.playWithBot('Bob');
  const minesBy = (cell) => certainMinesAround(partner.view, cell);
  const findNumber = () => allCells(partner.view).find((cell) => minesBy(cell).length > 1);
  while (findNumber() === undefined)
    await partner.move(nextMoves(partner.view).find(({ kind }) => kind === 'dig'));
  const number = findNumber();
  const mines = minesBy(number);
  await expect.poll(ann.rows).toEqual(rowsOf(partner.view));

  await ann.page.locator(`#cell-${number % 30}-${Math.floor(number / 30)}`).dispatchEvent('click');
  await partner.until(() => mines.every((cell) => partner.view.tiles[cell] === Tile.flag));
  await expect(ann.says(`${mines.length} flags placed`)).toBeAttached();
  expect((await ann.state()).minesLeft).toBe(180 - mines.length);
});
