import { board } from '../support/boards';
import { accessibilityFaults } from './axe';
import { clippedOn } from './clipping';
import { expect, PHONE, test } from './game';

// A step that finds nothing to press fails soon, though a whole tour may take long.
test.use({ actionTimeout: 30_000 });

/** Goes through every screen by what is the same in both languages, calling `inspect` on each. */
async function tour(game, inspect) {
  const { page } = game;
  const click = (selector, index = 0) => page.locator(selector).nth(index).dispatchEvent('click');
  const radio = (index) => page.getByRole('radio').nth(index).check();

  await game.win();
  await page.locator('.result').waitFor();
  await inspect('win');
  await click('.result .quiet', 1);
  await inspect('share');
  await game.press('Escape');
  await click('.result .quiet', 0);
  await inspect('replay');
  await game.press('Escape', 'q');
  await inspect('menu');

  await click('.menu .row', 1);
  await page.locator('.levels input').last().check();
  await page.getByRole('textbox').first().fill('5');
  await inspect('new-game');
  await game.press('Escape');
  await click('.tile', 0);
  for (const [index, tab] of ['overview', 'terrains', 'awards', 'records'].entries()) {
    await radio(index);
    await inspect(tab);
  }
  for (const [index, name] of [
    [3, 'replays'],
    [4, 'settings'],
    [5, 'help'],
  ]) {
    await game.press('Escape');
    await click('.tile', index);
    await inspect(name);
  }
  await click('dialog .primary');
  await page.locator('dialog.school').waitFor();
  await inspect('school');
  await click('dialog .primary');
  await game.send('dig', 1, 4);
  await inspect('lesson');
  await game.press('Escape');
  await game.drop(
    'all.json',
    JSON.stringify({
      format: 'iso-mines-backup',
      version: 1,
      data: { profile: JSON.parse(await game.stored('profile')) },
    }),
  );
  await game.dialog().waitFor();
  await inspect('import');
  await game.press('Escape');

  await game.follow('level=pro&mode=arcade&noguess=0');
  await game.makeCount();
  await game.press('h');
  await page.locator('.hint-card').waitFor();
  await inspect('hint');
  // Which of its two places the card takes depends on the field, so it is held in the second.
  await page.locator('.cards').evaluate((cards) => {
    cards.classList.add('crossed');
    cards.classList.toggle = () => true;
  });
  await inspect('crossed-hint');
  await game.press('p');
  await inspect('pause');
  await game.follow('level=pro&mode=speedrun');
  await inspect('confirm');
  await click('dialog .primary');
  await game.lose();
  await page.locator('.verdict').waitFor();
  await inspect('loss');
  await click('.result .screen-foot button');
  await page.locator('.tally').first().waitFor();
  await inspect('review');
  await click('.lesson .primary');
  await inspect('review-moment');
}

async function prepare(game, language) {
  await game.storeProfile({
    xp: 200,
    games: 98,
    wins: 27,
    rankPoints: 1234,
    cellsDug: 123_456,
    achievements: ['regular'],
  });
  await game.withoutWebGl();
  await game.open('level=beginner', { language, motion: 'reduced' });
  for (const close of await game.notices().getByRole('button').all()) await close.click();
}

for (const language of ['en', 'ru']) {
  test(`nothing is clipped in ${language}, at three sizes and at 200% text`, async ({ game, page }) => {
    test.setTimeout(300_000);
    await prepare(game, language);
    const faults = [];
    await tour(game, async (screen) =>
      faults.push(...(await clippedOn(page, `${language}-${screen}`, screen.endsWith('hint')))),
    );
    expect(faults).toEqual([]);
  });
}

test('axe finds nothing on any screen', async ({ game, page }) => {
  test.setTimeout(300_000);
  await prepare(game, 'en');
  const faults = [];
  await tour(game, async (screen) => {
    // Past the first screen, the hundreds of cells would only be checked again.
    const found = await accessibilityFaults(page, screen === 'win' ? 'html' : '#ui');
    faults.push(...found.map((fault) => `${screen}: ${fault}`));
  });
  expect(faults).toEqual([]);
});

test("the showcase's controls are whole, and axe finds nothing in them", async ({ game, page }) => {
  await game.open('showcase=desert', { language: 'ru', motion: 'reduced' });
  await expect(page.locator('.showcase-bar h2')).toHaveText('Пустыня');
  // Focus keeps the controls from fading.
  await game.press('Tab', 'Tab');
  await expect(page.locator('.showcase-bar')).toHaveCSS('opacity', '1');
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await clippedOn(page, 'ru-showcase')).toEqual([]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  const isInSight = (locator) =>
    locator.evaluate((element) => {
      const body = element.closest('.screen-body').getBoundingClientRect();
      return element.getBoundingClientRect().bottom <= body.bottom;
    });

  test('a toast stands clear of the chips, however many rows they take', async ({ game, page }) => {
    await game.withoutWebGl();
    await game.open('level=amateur&mode=arcade&noguess=0', { language: 'ru', motion: 'reduced' });
    await game.notices().getByRole('button').click();
    const gap = page.waitForFunction(() => {
      const toast = document.querySelector('.toast')?.getBoundingClientRect();
      const chips = [...document.querySelectorAll('.chip')].map((chip) => chip.getBoundingClientRect());
      return toast && { px: toast.top - Math.max(...chips.map(({ bottom }) => bottom)) };
    });
    await game.begin();
    expect((await (await gap).jsonValue()).px).toBeGreaterThan(0);
  });

  test('a new terrain leaves the XP in sight, and toasts keep off the field', async ({ game, page }) => {
    await prepare(game, 'ru');
    await game.win();
    await page.locator('.unlock').waitFor();
    const bottomOf = (selector) => page.$eval(selector, (part) => part.getBoundingClientRect().bottom);
    expect(await bottomOf('.toasts')).toBeLessThanOrEqual(await bottomOf('.top'));
    expect(await isInSight(page.locator('.gains')), 'upright').toBe(true);
    await page.setViewportSize({ width: 740, height: 360 });
    expect(await isInSight(page.locator('.gains')), 'on its side').toBe(true);
  });

  test('at 320×568 the menu, the levels, the terrains and a loss need no scrolling', async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await game.withoutWebGl();
    await game.storeProfile({ xp: 9000 });
    await game.open('', { language: 'ru', motion: 'reduced' });
    await game.notices().getByRole('button').click();
    await game.press('q');
    expect(await isInSight(game.button('Без звука')), 'the menu').toBe(true);
    await game.button('Пейзажи').click();
    expect(await isInSight(page.locator('.terrain').nth(3)), 'terrains').toBe(true);
    await game.press('Escape');
    await game.button('Новая игра').click();
    expect(await isInSight(page.locator('.modes')), 'levels and modes').toBe(true);
    await game.press('Escape', 'Escape');
    await game.makeCount();
    await game.lose();
    expect(await isInSight(page.locator('.verdict')), 'a loss').toBe(true);
  });

  test('on its side, the menu, a custom field and a loss need no scrolling', async ({ game, page }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    await game.withoutWebGl();
    // A new terrain's card would rightly come first.
    await game.storeProfile({ xp: 9000 });
    await game.open('', { language: 'ru', motion: 'reduced' });
    await game.notices().getByRole('button').click();
    await game.press('q');
    expect(await isInSight(page.locator('.tile').last()), 'the menu').toBe(true);
    await game.press('Escape');
    await page.locator('.chip.link').click();
    await page.locator('.levels input').last().check();
    for (const mines of ['70', '390', '5']) {
      await page.getByRole('textbox').last().fill(mines);
      expect(await isInSight(page.getByRole('switch')), `${mines} mines`).toBe(true);
    }
    await game.press('Escape');

    // These two add most to the panel.
    for (const mode of ['builder', 'speedrun']) {
      await game.follow(`level=beginner&mode=${mode}`);
      await game.makeCount();
      await game.lose();
      await page.locator('.verdict').waitFor();
      expect(await isInSight(page.locator('.gains')), mode).toBe(true);
    }
  });

  for (const [width, height, flagSide, x, y] of [
    [740, 360, 'right', 0, 8],
    [740, 360, 'left', 8, 0],
    [360, 600, 'right', 8, 8],
  ]) {
    test(`at ${width}×${height}, with the tools on the ${flagSide}, no advice covers its own cell`, async ({
      game,
      page,
    }) => {
      const coverOf = async () => {
        await game.still();
        return page.evaluate(
          (at) => document.elementFromPoint(at.x, at.y).closest('#ui *')?.className,
          await game.locate(x, y),
        );
      };
      await page.setViewportSize({ width, height });
      // The first dig leaves a mine near the corner, and the corner itself, closed.
      const mine = [Math.abs(x - 1), Math.abs(y - 1)];
      const rows = Array.from({ length: 9 }, () => Array(9).fill('.'));
      rows[mine[1]][mine[0]] = '*';
      const settings = { language: 'ru', flagSide, motion: 'reduced' };
      await game.openBoard(board(...rows.map((row) => row.join(''))), { start: [4, 4], settings });
      await game.press('h');
      await page.locator('.hint-card .primary').click();
      expect(await coverOf()).toBeUndefined();

      await game.send('dig', ...mine);
      await game.button('Почему?').click();
      expect(await coverOf()).toBeUndefined();
      await game.button('Почему?').click();
      await game.button('Подробнее').click();
      expect(await isInSight(page.locator('.stats.small'))).toBe(true);
    });
  }
});
