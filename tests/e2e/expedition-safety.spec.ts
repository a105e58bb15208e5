import { readFileSync } from 'node:fs';
import { GATE } from '../packs/gate';
import { expectAccessible, heading, layoutOf, middleOf, savedRun, storeRun } from './expedition';
import { Fingers } from './fingers';
import { DESKTOP, expect, PHONE, test } from './game';

/** No slip costs a run, a scan or an ending. */

test.beforeEach(({ game }) => game.withoutWebGl());

const MEADOW = `id: meadow
title: Meadow
start: grass
nodes:
  grass:
    field: { width: 9, height: 9, mines: 25, scans: 2, scan_area: 1 }
    won: { to: home, say: The last mine is out. }
    lost: { to: home }
  home: { title: Home again, text: The kettle is on., end: won }
`;

async function digInMeadow(game) {
  await game.open();
  await game.drop('meadow.yaml', MEADOW);
  await game.button('Start clearing').click();
  await game.send('dig', 4, 4);
  return layoutOf(game);
}

const meadowButton = (game, name) =>
  game.page.getByRole('group', { name: 'Meadow' }).getByRole('button', { name });

test.describe('on a desktop', () => {
  test.use(DESKTOP);

  test('a run that begins with a field can be continued, and a new one asks first', async ({ game }) => {
    await digInMeadow(game);
    const rows = await game.rows();
    await game.menu('Expedition');
    await meadowButton(game, 'New run').click();
    await game.button('Keep it').click();
    await meadowButton(game, 'Continue').click();
    await game.until('playing');
    expect(await game.rows()).toEqual(rows);
  });

  test('an ending opens again, also after a new run and a reload', async ({ game }) => {
    await game.digAll((await digInMeadow(game)).safe);
    await game.button('Continue').click();
    await game.button('New run').click();
    await expect(heading(game)).toHaveText('Meadow');
    await game.reload();
    await game.menu('Expedition');
    await meadowButton(game, 'Last ending').click();
    await expect(game.page.getByRole('dialog', { name: 'Home again' })).toContainText(
      'The last mine is out.The kettle is on.',
    );
    await expectAccessible(game);
    expect(await game.data('expedition-records')).toMatchObject([{ runs: 1, wins: 1 }]);
  });

  test('a choice that gear opens points to it, and offers no new run', async ({ game }) => {
    await game.open();
    await game.drop('gate.yaml', GATE);
    await game.button('Walk').click();
    await expect(game.text(/Try something else under Gear/)).toBeVisible();
    await expectAccessible(game);
    await expect(game.button('New run')).toBeHidden();
    await game.press('i', 'Enter', 'Escape', '1');
    await expect(heading(game)).toHaveText('Inside');
  });

  test('a right click or the flag key cancels a scan, which opens a wrong flag', async ({ game, page }) => {
    const { safe } = await digInMeadow(game);
    const rows = await game.rows();
    const cell = safe.find(([x, y]) => rows[y][x] === '.');
    await game.still();
    for (const cancel of [
      () => game.click(...cell, 'right'),
      () => game.click(4, 4, 'right'),
      () => game.press('f'),
    ]) {
      await game.press('h');
      await expect(page.locator('.aim')).toBeVisible();
      const { x, y } = await game.locate(...cell);
      await page.mouse.move(x, y);
      await cancel();
      await expect(page.locator('.aim')).toBeHidden();
      expect(await game.rows()).toEqual(rows);
    }
    await game.click(...cell, 'right');
    expect(await game.tile(...cell)).toBe('F');
    await game.button('Scan (2 left)').click();
    await game.click(...cell);
    await expect(game.button('Scan (1 left)')).toBeVisible();
    await game.reload();
    expect(await game.tile(...cell)).toMatch(/\d/);
  });

  test('a pack with warnings plays on from storage, and can be opened again', async ({ game }) => {
    const packs = readFileSync('tests/samples/packs-1-with-warnings.json', 'utf8');
    await game.store('packs', packs);
    await game.store('expedition', readFileSync('tests/samples/expedition-1-scan-over-flag.json', 'utf8'));
    await game.open();
    await expect.poll(async () => (await game.rows())[0]).toBe('F0001...');
    await game.drop('careless.yaml', JSON.parse(packs).data[0].files[0].text);
    await expect(game.dialog().getByRole('listitem')).toHaveCount(4);
    await game.button('Play anyway').click();
    await expect(game.dialog()).toHaveCount(0);
    expect((await game.rows())[0]).toBe('F0001...');
  });
});

for (const viewport of [
  { width: 1366, height: 657 },
  { width: 600, height: 700 },
]) {
  test(`at ${viewport.width}×${viewport.height} the gear's preview moves and covers nothing`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize(viewport);
    const worn = [
      ['clicker', 0, 'hand'],
      ['quilt', 0, 'body'],
      ['kite', 0, 'sky'],
      ['clicker', 3, 'detector'],
      ['bedspring', 4, 'coil'],
    ];
    await storeRun(game, 'expedition', 'glade', [...worn, ['cell']]);
    await game.open();
    await game.press('i');
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    const list = page.locator('.gear .screen-body');
    const before = await list.boundingBox();
    await page.locator('.bag [data-thing]').click();
    const slot = page.locator('[data-holder="4"][data-slot="battery"]');
    await slot.evaluate((element) => element.scrollIntoView({ block: 'end' }));
    const { x, y, width, height } = await slot.boundingBox();
    await page.mouse.move(x + width / 2, y + height - 8);
    await expect(slot).toHaveClass(/tried/);
    expect(await list.boundingBox()).toEqual(before);
    await page.mouse.down();
    await page.mouse.up();
    expect((await savedRun(game)).state.things.at(-1).socket).toEqual({ holder: 4, slot: 'battery' });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap on a ware buys one, and a later tap in that place another', async ({ game, page }) => {
    await storeRun(game, 'expedition', 'summer_shop', [], { coins: 100, stop: 1 });
    await game.open();
    const ware = game.button(/^Bedspring/);
    await ware.scrollIntoViewIfNeeded();
    const fingers = await Fingers.on(game);
    const point = await middleOf(ware);
    await fingers.doubleTap(point);
    await game.still();
    await expect(page.getByRole('group', { name: 'Coins' })).toHaveText('90');
    await fingers.tapAt([point]);
    await expect(page.getByRole('group', { name: 'Coins' })).toHaveText('80');
  });

  test('a double tap on Continue after the last field shows the ending', async ({ game }) => {
    await game.digAll((await digInMeadow(game)).safe);
    await game.button('Continue').click({ trial: true });
    const { x, y, width, height } = await game.button('Continue').boundingBox();
    // New run comes to lie under the right half.
    await (await Fingers.on(game)).doubleTap({ x: x + width * 0.75, y: y + height / 2 });
    await game.still();
    await expect(heading(game)).toHaveText('Home again');
  });

  test('a field keeps the flag switch over a reload', async ({ game }) => {
    const { mines } = await digInMeadow(game);
    await game.button(/^Flag/).tap();
    await game.reload();
    await game.until('playing');
    await (await Fingers.on(game)).tap(...mines[0]);
    await expect.poll(() => game.tile(...mines[0])).toBe('F');
  });
});
