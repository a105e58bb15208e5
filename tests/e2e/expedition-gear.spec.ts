import { expectAccessible, heading, layoutOf, middleOf, savedRun, storeRun } from './expedition';
import { Fingers } from './fingers';
import { DESKTOP, expect, PHONE, test } from './game';

const thing = (game, name) => game.dialog().getByRole('button', { name: new RegExp(`^${name}`) });
const slot = (game, holder, name) => game.page.locator(`[data-holder="${holder}"][data-slot="${name}"]`);
const detail = (game) => game.page.locator('.detail');
const count = (rows, letters) =>
  rows
    .join('')
    .split('')
    .filter((letter) => letters.includes(letter)).length;

test.describe('on a desktop', () => {
  test.use({ viewport: { ...DESKTOP.viewport, height: 900 } });

  test('nested gear, fitted by click, drag and keys, acts on a real field', async ({ game, page }) => {
    const bag = [['clicker'], ['cell'], ['tape'], ['copper'], ['quilt', 0, 'body'], ['pan', 5, 'plate']];
    await storeRun(game, 'expedition', 'glade', bag, { fee: 65 });
    await game.open();
    await game.button(/^Gear/).click();

    await thing(game, 'Clicker').click();
    await game.button('Equip').click();

    await thing(game, 'Dry cell').hover();
    await page.mouse.down();
    await slot(game, 1, 'battery').hover();
    await expect(detail(game)).toContainText('Clicker: Scans 0 becomes 2');
    expect((await savedRun(game)).state.things[2].socket).toBeNull();
    await page.mouse.up();

    await thing(game, 'Blue tape').focus();
    await game.press('Enter');
    await expect(slot(game, 2, 'booster')).toBeFocused();
    await expect(detail(game)).toContainText('Dry cell: Charge 2 becomes 3= 2 + 1 Gain');
    await game.press('Enter');
    await expect(thing(game, 'Blue tape')).toBeFocused();
    await game.press('ArrowRight', 'Enter', 'Enter', 'Escape');
    await expect(page.locator('.stats')).toContainText('Scans × cells3 × 4');

    await game.button('Start clearing').click();
    await game.click(6, 6);
    await game.until('playing');
    const { mines, safe } = await layoutOf(game);
    const [mined, scanned] = [mines[0], mines.at(-1)];
    await game.click(...mined);
    await expect(page.getByText('Armour 0/1')).toBeVisible();
    expect([await game.tile(...mined), await game.phase()]).toEqual(['X', 'playing']);

    const closed = count(await game.rows(), '.');
    await game.press('h', 'Escape');
    expect([await page.locator('.aim').count(), await game.phase()]).toEqual([0, 'playing']);
    await game.button('Scan (3 left)').click();
    await game.click(...scanned);
    await expect(game.button('Scan (2 left)')).toBeVisible();
    const rows = await game.rows();
    expect([await game.tile(...scanned), closed - count(rows, '.') >= 4]).toEqual(['F', true]);

    await game.press('+');
    await game.still();
    await game.setHidden(true);
    await game.until('paused');
    const [{ timeMs }, place] = [await game.state(), await game.locate(0, 0)];
    await game.reload();
    expect([await game.rows(), await game.locate(0, 0)]).toEqual([rows, place]);
    expect((await game.state()).timeMs).toBeGreaterThanOrEqual(timeMs);
    await expect(game.button('Scan (2 left)')).toBeVisible();

    const zoomed = (await game.locate(0, 0)).tileWidth;
    await game.digAll(safe);
    await expect.poll(async () => (await game.locate(0, 0)).tileWidth).toBeLessThan(zoomed);
    await game.button('Continue').click();
    await expect(heading(game)).toHaveText('A crate');
    await expect(page.getByRole('group', { name: 'Coins' })).toHaveText('95');
    expect(await game.profile()).toMatchObject({ xp: 0, games: 0 });
  });

  test('a drone scans the corners, a lamp widens the light, and a loss costs a life', async ({
    game,
    page,
  }) => {
    const drone = [
      ['kite', 0, 'sky'],
      ['clicker', 1, 'detector'],
      ['cell', 2, 'battery'],
      ['bedspring', 2, 'coil'],
    ];
    await storeRun(game, 'expedition', 'track', [...drone, ['fireflies', 0, 'head'], ['bottle', 5, 'lens']], {
      stop: 3,
    });
    await game.withoutWebGl();
    await game.open();
    await game.press('Enter');
    await game.send('dig', 6, 6);
    expect((await game.rows())[6]).toMatch(/[^#]{9}##$/);
    await expectAccessible(game);

    // The first click in the dark only brings the light.
    await game.send('dig', 0, 0);
    expect(await game.tile(0, 0)).toMatch(/[0-8F]/);
    await game.digAll((await layoutOf(game)).mines);
    const rows = await game.rows();
    expect([rows[0][12], rows[12][0], rows[12][12]].join('')).toMatch(/^[0-8F]{3}$/);
    await game.reload();
    await expect(page.getByRole('heading', { name: 'Blown up' })).toBeVisible();
    await game.press('Enter');
    await expect(page.getByRole('group', { name: 'Lives' })).toHaveText('2/3');
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap shows the numbers before a second fits, and a finger drags by the icon', async ({ game }) => {
    await storeRun(game, 'raid', 'yard', [['shocker', 0, 'hand'], ['rod'], ['hamster']]);
    await game.withoutWebGl();
    await game.open();
    await game.button(/^Gear/).tap();
    await game.tapAfterPause(thing(game, 'Lightning rod'));
    await game.tapAfterPause(slot(game, 3, 'generator'));
    await expect(detail(game)).toContainText('Hamster wheel: Electricity 1 becomes 3');
    await game.tapAfterPause(slot(game, 1, 'generator'));
    await expect(detail(game)).toContainText('Shocker: Damage 0 becomes 12= 6 × 2 Electricity');
    await expectAccessible(game);
    await game.tapAfterPause(slot(game, 1, 'generator'));
    await expect(thing(game, 'Shocker')).toContainText('Damage 12');

    const fingers = await Fingers.on(game);
    const from = await middleOf(thing(game, 'Hamster').locator('.icon-tile'));
    const to = await middleOf(slot(game, 1, 'generator'));
    await fingers.do(
      [600, 'Start', from],
      [50, 'Move', { x: from.x - 30, y: from.y }],
      [50, 'Move', to],
      [50, 'End'],
    );
    await expect(thing(game, 'Shocker')).toContainText('Damage 18');
  });
});
