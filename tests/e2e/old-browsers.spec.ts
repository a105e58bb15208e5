import { readdirSync, readFileSync } from 'node:fs';
import { DESKTOP, expect, GAME_URL, PHONE, test } from './game';

const IPHONE = 'Mozilla/5.0 (iPhone; CPU iPhone OS 15_0 like Mac OS X) Version/15.0 Mobile Safari/604.1';

test.beforeEach(({ game }) => game.withoutWebGl());

test('the built files, with their libraries, name nothing new to the oldest browsers', async () => {
  const { newerNamesIn } = await import('../../scripts/compat/bundles.js');
  const harmless = [
    // The code's own names.
    '.with()',
    'Metadata',
    // js-yaml tests for it, Preact's signals only store under it, and the game never picks this transport.
    'Error.captureStackTrace',
    'Symbol.dispose',
    'WebTransport',
    // The page tests for it before it starts the worker that paints.
    'OffscreenCanvas',
  ];
  const namesIn = (code) => newerNamesIn(code).filter((name) => !harmless.includes(name));
  const chunks = readdirSync('dist/site/assets').filter((name) => name.endsWith('.js'));
  for (const file of ['index.html', 'sw.js', ...chunks.map((name) => `site/assets/${name}`)])
    expect(namesIn(readFileSync(new URL(file, GAME_URL), 'utf8')), file).toEqual([]);
  expect(namesIn('a.toSpliced(1),AbortSignal.timeout(1),structuredClone(a),a.at(0),/(?<!a)/')).toHaveLength(
    4,
  );
});

test.describe('without <dialog>', () => {
  test.use(DESKTOP);

  test('a screen is modal all the same', async ({ game, page }) => {
    await page.addInitScript(() => {
      delete window.HTMLDialogElement;
      const create = document.createElementNS.bind(document);
      document.createElementNS = (...args) => {
        const element = create(...args);
        return args[1] === 'dialog' ? Object.setPrototypeOf(element, HTMLElement.prototype) : element;
      };
    });
    await game.open();
    const isFocusInside = () => page.evaluate(() => document.activeElement.closest('dialog') !== null);
    await game.button('Menu').focus();
    await game.press('Enter');
    await expect(page.getByRole('dialog', { name: /./ })).toHaveAttribute('aria-modal', 'true');
    await expect(page.locator('[autofocus]')).toBeFocused();
    await expect(page.getByRole('grid')).toHaveCount(0);
    await expect(game.button('Menu')).toHaveCount(0);

    const stops = await game.dialog().getByRole('button').count();
    for (const key of ['Tab', 'Shift+Tab']) {
      for (let step = 0; step <= stops; step++) {
        await game.press(key);
        expect(await isFocusInside()).toBe(true);
      }
      await expect(page.locator('[autofocus]')).toBeFocused();
    }
    await page.locator('[role=grid]').focus();
    expect(await isFocusInside()).toBe(true);

    await game.button('Settings').focus();
    await game.press('Enter', 'Escape');
    await expect(game.button('Settings')).toBeFocused();
    await page.evaluate(() => document.activeElement.blur());
    await game.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
    await expect(page.getByRole('grid')).toBeVisible();

    await game.button('Menu').click();
    await expect(game.dialog()).toBeVisible();
    await game.click(0, 8);
    await expect(page.locator('dialog')).toHaveCount(0);
    expect(await game.phase()).toBe('ready');
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Settings offers vibration, and nothing of a landscape that is not drawn', async ({ game, page }) => {
    await game.open();
    await game.menu('Settings');
    await expect(page.getByRole('switch', { name: 'Vibration' })).toBeVisible();
    await expect(game.dialog()).not.toContainText(/silent switch|Overhead|Quality|Screen shake|Save battery/);
  });

  test('a file input stays in the page until a choice or a cancel', async ({ game, page }) => {
    const inputs = page.locator('input[type=file]');
    async function openPicker(button) {
      const chooser = page.waitForEvent('filechooser');
      await game.button(button).click();
      await expect(inputs).toHaveCount(1);
      return chooser;
    }
    await game.open();
    for (const [screen, button] of [
      ['Settings', /^Import/],
      ['Expedition', /^Open your own pack/],
    ]) {
      await game.menu(screen);
      await openPicker(button);
      await openPicker(button);
      await inputs.dispatchEvent('cancel');
      await expect(inputs).toHaveCount(0);
      await expect(game.button(button)).toBeVisible();
      await (await openPicker(button)).setFiles({ name: 'odd.txt', mimeType: '', buffer: Buffer.from('?') });
      await expect(inputs).toHaveCount(0);
      await expect(game.dialog()).toContainText('odd.txt');
      await game.reload();
    }
  });
});

test.describe('on an iPhone', () => {
  test.use({ ...PHONE, userAgent: IPHONE });

  test('Settings tells of the silent switch, and offers no vibration', async ({ game, page }) => {
    await page.addInitScript(() => delete Navigator.prototype.vibrate);
    await game.open();
    await game.menu('Settings');
    await expect(game.dialog()).toContainText('silent switch');
    await expect(game.dialog()).not.toContainText('Vibration');
  });
});
