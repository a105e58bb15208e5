import { mkdirSync, writeFileSync } from 'node:fs';
import { EXAMPLE } from '../packs/example';
import { expectAccessible, heading, savedRun, storeRun } from './expedition';
import { DESKTOP, expect, test } from './game';

test.use(DESKTOP);
test.beforeEach(({ game }) => game.withoutWebGl());

const SHOCKER = [
  ['shocker', 0, 'hand'],
  ['rod', 1, 'generator'],
];

test('a run starts from the menu, survives a reload, and leaves the solo game alone', async ({
  game,
  page,
}) => {
  await game.open('level=beginner');
  await game.makeCount();
  const rows = await game.rows();
  await game.menu('Expedition');
  await expectAccessible(game);
  await page.getByRole('group', { name: 'Raid' }).getByRole('button', { name: 'Start' }).click();
  await game.press('1', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(heading(game)).toHaveText('Home and Dungeon');
  // The card goes once it is bought, and another moves under the pointer.
  await game.button(/^Shocker/).dblclick({ delay: 60 });

  const diesel = game.button(/^Pocket diesel/);
  await expect(diesel).toContainText('Gold: 20 short');
  await diesel.click({ force: true });
  await expectAccessible(game);
  await game.reload();
  await expect(page.getByRole('group', { name: 'Gold' })).toHaveText('30');

  await game.button('Leave the run').click();
  await game.reload();
  expect(await game.rows()).toEqual(rows);
  await game.menu('Expedition');
  await game.dialog().getByRole('button', { name: 'Continue' }).click();
  await expect(heading(game)).toHaveText('Home and Dungeon');
});

test('one press fills every empty slot, and the slots that this brings, and replaces nothing', async ({
  game,
  page,
}) => {
  const bag = [['bedspring'], ['tape'], ['cell'], ['clicker'], ['quilt', 0, 'body'], ['harness']];
  await storeRun(game, 'expedition', 'glade', bag);
  await game.open();
  await expect(game.button(/^Gear/)).toContainText('4 to fit');
  await game.press('i', 'Enter');
  await expect(page.locator('.bag [data-thing]')).toHaveText([/^Sandwich board/]);
  await expect(game.dialog().locator('.thing:focus')).toHaveCount(1);
  await game.press('Escape');
  await expect(page.locator('.stats')).toContainText('Scans × cells3 × 2');
  await expect(game.button(/^Gear/)).not.toContainText('to fit');
});

test('a stop opens its terrain, and the map shows it and nothing that lies ahead', async ({ game, page }) => {
  await storeRun(game, 'expedition', 'desert_shop', [], { stop: 4 });
  await game.open();
  await game.button(/^On to the next stop/).click();
  await expect.poll(() => game.data('profile')).toMatchObject({ furthestStop: 5 });
  await game.reload();
  await game.button('Route map: part 5 of 6').dblclick({ delay: 60 });
  await expect(game.dialog().locator('[aria-current=location]')).toContainText('5 · Mars');
  await expect(game.dialog().getByRole('listitem').last()).toHaveText(/^6Not reached yet/);
  await expectAccessible(game);
  await page.goBack();
  await expect(page.locator('.route-map')).toHaveCount(0);
  await expect(heading(game)).toBeVisible();
});

test('filling the slots prefers a bought weapon to the slipper', async ({ game }) => {
  await storeRun(game, 'raid', 'yard', [['slipper'], ['shocker'], ['rod']]);
  await game.open();
  await game.press('i', 'Enter', 'Escape');
  await expect(game.button(/^Down to the cellar/)).toContainText('deals 12');
});

test('on a phone on its side, the way out of a shop needs no scrolling', async ({ game, page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await storeRun(game, 'raid', 'shop');
  await game.open();
  const { x, y, width, height } = await game.button('Back to the yard').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(heading(game)).toHaveText('The yard');
});

test('running from a monster is not told as a blow to it', async ({ game, page }) => {
  await storeRun(game, 'raid', 'cockroach', SHOCKER, { foe: 18, foe_health: 18 });
  await game.open();
  await game.button(/^Kick/).click();
  await expect(page.locator('.news')).toContainText('Monster −2');
  await game.button(/^Remember the kettle/).click();
  await expect(heading(game)).toHaveText('The yard');
  await expect(page.locator('.news')).toBeHidden();
});

test("a fight's cards stay where they are from blow to blow, and over a reload", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await storeRun(game, 'raid', 'cockroach', SHOCKER, { foe: 18, foe_health: 18 });
  await game.open('', { motion: 'reduced' });
  const kick = game.button(/^Kick/);
  const { y } = await kick.boundingBox();
  for (const left of [16, 14]) {
    await game.press('2');
    await expect(page.getByRole('group', { name: 'Monster' })).toHaveText(`${left}/18`);
    expect((await kick.boundingBox()).y).toBeCloseTo(y, -1);
  }
  await game.reload();
  expect((await kick.boundingBox()).y).toBeCloseTo(y, -1);
});

test('a win is counted once, and comes back with an import', async ({ game, page }) => {
  await storeRun(game, 'raid', 'king', SHOCKER, { depth: 4, foe: 12, foe_health: 12 });
  await game.open();
  await game.button(/^Use your weapon/).click();
  await expect(heading(game)).toHaveText('Hot water');
  await expectAccessible(game);
  await game.reload();
  await expect(page.getByRole('table', { name: 'Best runs' })).toHaveText(/Won1,740$/);
  expect(await game.data('expedition-records')).toMatchObject([{ key: 'raid', runs: 1, wins: 1 }]);

  await game.menu('Settings');
  const backup = await game.download('Export everything');
  await game.press('Escape', 'Escape');
  await game.button('New run').click();
  await expect(heading(game)).toHaveText('Day nineteen');
  await game.drop('backup.json', backup);
  await game.button('Import').click();
  await expect(heading(game)).toHaveText('Hot water');
});

test('a second tab follows the run instead of undoing it', async ({ game, context }) => {
  await storeRun(game, 'raid', 'yard');
  await game.open();
  const other = new game.constructor(await context.newPage());
  await other.withoutWebGl();
  await other.open();
  await other.button('Home').click();
  await expect(heading(game)).toHaveText('Home');
});

test("a player's own pack opens from a dropped folder, and its run outlives an edit", async ({
  game,
  page,
}, info) => {
  const folder = info.outputPath('lighthouse');
  mkdirSync(folder, { recursive: true });
  for (const { name, text } of [...EXAMPLE, { name: 'notes.txt', text: '[' }])
    writeFileSync(`${folder}/${name}`, text);
  await game.open();
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 20,
      y: 300,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    });
  }
  await expect(game.button(/^Set out/)).toContainText('You need a working lamp in your hand');
  await game.button('Go to the market').click();
  await game.button(/^Lemon/).click();

  const markup = '<img src=x onerror=alert(1)>';
  const edit = (text) => text.replaceAll('market', 'bazaar').replace('The harbour', markup);
  await game.menu('Expedition');
  const chooser = page.waitForEvent('filechooser');
  await game.button(/^Open your own pack/).click();
  await (await chooser).setFiles(
    EXAMPLE.map(({ name, text }) => ({ name, mimeType: 'text/yaml', buffer: Buffer.from(edit(text)) })),
  );
  await expect(heading(game)).toHaveText(markup);
  await expect(game.text(/^The pack has changed/)).toBeVisible();
  await game.reload();
  await expect(heading(game)).toHaveText(markup);
  await expect(game.text(/^The pack has changed/)).toHaveCount(0);
  expect((await savedRun(game)).state.things.map(({ item }) => item)).toEqual(['keeper', 'torch', 'lemon']);

  await game.menu('Expedition');
  await game.button('Remove').click();
  await game.button('Remove').click();
  await expect(heading(game)).toHaveCount(0);
  expect(await game.data('packs')).toEqual([]);
});

test("a faulty pack's problems are listed in the player's language, and nothing is kept", async ({
  game,
}) => {
  await game.open('lang=ru');
  await game.drop('pack.txt', 'id: x\nstart: a\nnodes:\n  a:\n    chance: { weight: 0, to: b }');
  await expect(game.dialog().getByRole('listitem')).toHaveText([
    'pack.txt:5:23: вес должен быть больше 0',
    'pack.txt:5:30: неизвестный узел «b»',
  ]);
  await expectAccessible(game);
  expect(await game.stored('packs')).toBeNull();
});
