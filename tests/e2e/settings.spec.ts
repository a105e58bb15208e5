import { DESKTOP, expect, ORCHARD, test } from './game';

test.use(DESKTOP);

test('each setting takes effect at once and survives a reload', async ({ game, page }) => {
  // Only a device with a touch screen is offered vibration.
  await page.addInitScript(() => Object.defineProperty(navigator, 'maxTouchPoints', { value: 1 }));
  await game.openBoard(ORCHARD, { settings: { muted: false } });
  const silence = game.text(/paused, so it is silent/);
  await game.menu('Settings');
  await expect(silence).toHaveCount(0);
  await game.press('Escape', 'Escape');
  await game.send('dig', 1, 1);
  await game.button('Mute').click();
  await expect(game.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await game.menu('Settings');
  await expect(silence).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();

  for (const name of ['Overhead', 'Medium', 'Reduced', 'Left'])
    await page.getByRole('radio', { name }).check();
  for (const name of [
    'Screen shake',
    'Dark high',
    'Quiet finished',
    'Save battery',
    'One-tap',
    'Question',
    'Vibration',
  ]) {
    await page.getByRole('switch', { name }).click();
  }
  const sliders = { Music: '0.25', Ambience: '0.5', Effects: '0.75', 'Hold to flag': '600' };
  for (const [name, value] of Object.entries(sliders)) await page.getByRole('slider', { name }).fill(value);
  await page.getByRole('radio', { name: 'Русский' }).check();
  await game.press('Escape', 'Escape');

  async function expectEffects() {
    await game.still();
    await expect(page.locator('html')).toHaveClass('reduced-motion contrast');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
    expect((await game.locate(8, 0)).y).toBeCloseTo((await game.locate(0, 0)).y, 1);
    expect((await page.locator('.flag-switch').boundingBox()).x).toBeLessThan(50);
    for (const tile of 'F?.') {
      await game.click(4, 4, 'right');
      expect(await game.tile(4, 4)).toBe(tile);
    }
  }
  await expectEffects();
  await game.reload();
  await expectEffects();
  await game.press('m');
  expect(await game.data('settings')).toMatchObject({
    quality: 'medium',
    shake: false,
    battery: false,
    quietDigits: false,
    oneTapChord: true,
    vibration: false,
    music: 0.25,
    ambience: 0.5,
    effects: 0.75,
    holdMs: 600,
    muted: false,
  });
});

test.describe('in a Russian browser', () => {
  test.use({ locale: 'ru-RU' });

  test('the game speaks Russian, with its three plurals', async ({ game, page }) => {
    await game.withoutWebGl();
    await game.storeProfile({ wins: 29, games: 78, rankPoints: 189 });
    await game.open('size=21x12x30');
    await expect(page.getByRole('grid')).toHaveAccessibleName('Минное поле: 21 столбец, 12 строк');
    await game.follow('size=11x22x30');
    await expect(page.getByRole('grid')).toHaveAccessibleName('Минное поле: 11 столбцов, 22 строки');
    await game.menu('Профиль');
    await expect(game.dialog()).toContainText('11 очков до звания');
    await page.getByRole('radio').nth(1).check();
    await expect(game.dialog()).toContainText(/Ещё 21 победа.*Ещё 22 партии/);
  });
});
