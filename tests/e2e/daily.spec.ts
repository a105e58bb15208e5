import { expect, PHONE, test } from './game';

const day = (game, name) => game.dialog().getByRole('button', { name });
const figures = (game) => game.dialog().locator('.stats dd');

/** Tries that were won on these days of March 2031. */
function storeWins(game, days) {
  const data = days.map((number) => {
    const daily = `2031-03-0${number}`;
    const field = { level: 'amateur', size: '16x16x40', mode: 'classic', noGuess: true };
    const result = { won: true, timeMs: 61_000, xp: 100, rankPoints: 0 };
    return { game: { id: daily, date: Date.parse(daily), daily, ...field, ...result } };
  });
  return game.store('pending', JSON.stringify({ format: 'iso-mines-pending', version: 1, data }));
}

test.beforeEach(({ game }) => game.withoutWebGl());

test('a win lengthens the streak and is shared, and a past day is practice', async ({ game, page }) => {
  await page.clock.setFixedTime('2031-03-05T20:00:00Z');
  await storeWins(game, [1, 3, 4]);
  await game.open('daily');
  await expect(figures(game)).toHaveText(['2', '2', '3']);
  await expect(game.dialog().getByRole('timer')).toHaveText(/4:00:00$/);
  await game.button('Play').click();
  await game.until('playing');
  await game.win();
  await expect(game.text(/3 days in a row/)).toBeVisible();
  await game.button('Share').last().click();
  await expect(page.getByRole('textbox')).toHaveValue(
    /^ISO MINES No. 1890 🟩{5} \S+ · Tricky · 3 days in a row$/u,
  );
  expect((await game.download('Save picture')).toString('hex', 0, 2)).toBe('ffd8');

  await game.reload();
  await game.menu(/Tried today/);
  await expect(figures(game)).toHaveText(['3', '3', '4']);
  await expect(day(game, /March 5: cleared/)).toBeVisible();
  await day(game, /March 2$/).click();
  await game.button('Practise').click();
  await game.until('playing');
  await expect(game.text('Practice')).toBeVisible();
});

test('a menu and a screen that are left open follow midnight', async ({ game, page }) => {
  await page.clock.setFixedTime('2031-03-05T23:59:00Z');
  await game.storeProfile({ dailyTried: '2031-03-05' });
  await game.open();
  await game.button('Menu').click();
  await expect(game.text(/Tried today/)).toBeVisible();
  await page.clock.setFixedTime('2031-03-06T00:00:01Z');
  await game.button(/The same for everyone/).click();
  await expect(game.text('No. 1891')).toBeVisible();
  await page.clock.setFixedTime('2031-03-07T00:00:01Z');
  await expect(game.text('No. 1892')).toBeVisible();
  expect((await game.data('profile')).dailyTried).toBe('2031-03-05');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the share sheet gets the line or the picture, and a refusal leaves the line to copy', async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => {
      window.shared = [];
      navigator.canShare = () => true;
      navigator.share = async ({ text, files }) => {
        if (window.shared.push(text ?? files[0].name) > 2) throw new DOMException('', 'NotAllowedError');
      };
    });
    await page.clock.setFixedTime('2031-03-04T20:00:00Z');
    await storeWins(game, [4]);
    await game.open('daily');
    for (const name of ['Share', 'Share picture', 'Share text', 'Share text'])
      await game.tapAfterPause(game.button(name));
    const line = 'ISO MINES No. 1889 🟩🟩🟩🟩🟩 1:01.00 · Easy';
    await expect(page.getByRole('textbox')).toHaveValue(line);
    expect(await page.evaluate(() => window.shared)).toEqual(['iso-mines-daily-2031-03-04.jpg', line, line]);
  });
});
