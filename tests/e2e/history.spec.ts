import { quantile } from '../../src/progress/series';
import { career, islandGame } from '../support/logged-games';
import { accessibilityFaults } from './axe';
import { clippedOn } from './clipping';
import { expect, PHONE, test } from './game';

test.use(PHONE);

/** Opens the game with these games on their way into the log. */
async function openWith(game, games, settings = {}) {
  const data = games.map((one) => ({ game: one }));
  await game.store('pending', JSON.stringify({ format: 'iso-mines-pending', version: 1, data }));
  await game.open('level=beginner', { motion: 'reduced', ...settings });
}

async function goBack(page) {
  await page.waitForFunction(() => history.state === 'iso-mines');
  await page.evaluate(() => history.back());
}

/** Flings the list by 100 px a frame. In ms; `work` is the main thread's processor time for a frame. */
async function measureScrolling(page) {
  const tab = await page.context().newCDPSession(page);
  await tab.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    (await tab.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await spent();
  const gaps = await page.$eval('.history .screen-body', async (body) => {
    const times = [];
    while (times.length <= 300) {
      body.scrollBy(0, -100);
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, frame) => time - times[frame]);
  });
  const work = (1000 * ((await spent()) - before)) / gaps.length;
  return { work, medianFrame: quantile(gaps, 0.5), p95: quantile(gaps, 0.95) };
}

const rowsOf = (page) => page.getByRole('dialog').getByRole('listitem');
const focusedPlace = (page) => page.locator('li:has(> :focus)');

test('results stand against the best, and a listed game opens its replay and comes back', async ({
  game,
  page,
}) => {
  await game.withoutWebGl();
  await openWith(game, career(40));
  const pace = page.locator('.result .pace');
  await game.begin();
  await page.waitForTimeout(100);
  await game.press('h');
  await page.locator('.hint-card').waitFor();
  await game.win();
  await game.press('r');
  await game.win();
  await expect(page.locator('.result mark').first()).toBeVisible();
  await expect(pace).toHaveCount(0);
  const won = await game.rows();
  await game.press('r');
  await game.win();
  await expect(pace).toHaveText(
    /^(\d+\.\d\d\ss (faster than your old|behind your)|Level with your) best, 0:\d\d\.\d\d$/,
  );

  await game.menu('Profile');
  await game.button('History').click();
  await expect(page.getByRole('figure')).toHaveCount(3);
  await expect(rowsOf(page)).toHaveCount(10);
  await expect(rowsOf(page).filter({ hasText: 'hint' })).toHaveCount(0);
  await page.getByRole('radio', { name: 'Games' }).check();
  await expect(rowsOf(page).nth(2)).toContainText('hint');
  await expect(rowsOf(page).first().getByRole('button')).toHaveAccessibleName(
    /^Won, .* Time 0:\d\d\.\d\d, 3BV\/s [\d,.]+, Efficiency \d+%,$/,
  );
  await rowsOf(page).nth(3).click();
  await expect(game.text('The replay of this game was not kept.')).toBeVisible();

  // A message takes room from the list, and may go at any time.
  await game
    .notices()
    .getByRole('button')
    .evaluateAll((all) => all.forEach((close) => close.click()));
  await expect(game.notices()).toHaveCount(0);

  // Oldest first, so that the games that were played lie at the far end.
  await game.button(/^Date/).click();
  await rowsOf(page).first().getByRole('button').focus();
  await game.press('End', 'ArrowUp');
  const scrolled = () => page.locator('.history .screen-body').evaluate((body) => body.scrollTop);
  await expect(focusedPlace(page)).toHaveAttribute('aria-posinset', '42');
  const place = await scrolled();
  for (const leave of [
    () => goBack(page),
    () => game.press('Escape'),
    () => game.button('Back to the list').click(),
  ]) {
    await game.press('Enter');
    await expect.poll(game.rows).toEqual(won);
    await expect(page.locator('.replay-bar')).toContainText('3BV/s');
    await leave();
    await expect(focusedPlace(page)).toHaveAttribute('aria-posinset', '42');
    expect(await scrolled()).toBe(place);
  }
  const csv = (await game.download('Save all games as CSV')).toString();
  expect(csv.trim().split('\r\n')).toHaveLength(44);
});

test('of 10,000 games only a screenful is in the page, wherever the list is scrolled', async ({
  game,
  page,
}) => {
  await game.withoutWebGl();
  await openWith(game, career(10_000));
  await game.menu('Profile');
  await game.button('History').click();
  await expect(page.locator('.chart polygon')).toHaveCount(3, { timeout: 90_000 });
  await page.getByRole('radio', { name: 'Games' }).check();
  for (const [share, place] of [
    [0, 1],
    [0.5, 5000],
    [1, 10_000],
  ]) {
    await page.$eval(
      '.history .screen-body',
      (body, at) => body.scrollTo(0, at * (body.scrollHeight - body.clientHeight)),
      share,
    );
    await expect(page.locator(`[aria-posinset="${place}"][aria-setsize="10000"]`)).toBeInViewport();
    expect(await rowsOf(page).count()).toBeLessThan(32);
  }
  if (process.env.MEASURE) console.log(await measureScrolling(page));
});

test('without WebGL the album has sketches; nothing is clipped in Russian, and axe finds nothing', async ({
  game,
  page,
}) => {
  test.setTimeout(300_000);
  await game.withoutWebGl();
  await openWith(
    game,
    [0, 1, 2].map((number) => islandGame(number, 'pro', 'autumn')),
    { language: 'ru' },
  );
  const faults = [];
  async function inspect(name, selector) {
    await page.locator(selector).first().waitFor();
    const found = await accessibilityFaults(page);
    faults.push(...found.map((fault) => `${name}: ${fault}`), ...(await clippedOn(page, `ru-${name}`, true)));
  }
  await game.menu('Профиль');
  await game.button('История').click();
  await inspect('figures', '.games li');
  await page.getByRole('radio', { name: 'Партии' }).check();
  await inspect('games', '.sorting');
  await game.press('Escape');
  await game.button('Альбом').click();
  await expect(page.locator('.island svg')).toHaveCount(3);
  await inspect('album', '.island');
  await rowsOf(page).first().click();
  await inspect('island', '.island-bar');
  expect(faults).toEqual([]);
});

test.describe('with the stage drawing', () => {
  test.use({ pixels: true });

  test('the album draws islands on the stage, opens one, and leaves the game as it was', async ({
    game,
    page,
  }) => {
    await openWith(
      game,
      [0, 1].map((number) => islandGame(number, 'beginner', 'summer')),
    );
    await game.begin();
    const playing = await game.rows();
    await game.menu('Profile');
    await game.button('Album').click();
    const pictures = page.locator('.island img');
    await expect(pictures).toHaveCount(2, { timeout: 90_000 });
    const addresses = await pictures.evaluateAll((all) => all.map(({ src }) => src));
    expect(addresses[0]).not.toBe(addresses[1]);
    // A blank picture packs into a few kB.
    for (const address of addresses) expect(address.length).toBeGreaterThan(30_000);

    await rowsOf(page).first().click();
    await game.until('won');
    const first = await game.rows();
    await expect(game.button('Picture')).toBeVisible();
    await game.button('Older island').click();
    expect(await game.rows()).not.toEqual(first);
    await goBack(page);
    await expect(focusedPlace(page)).toHaveAttribute('aria-posinset', '2');
    await game.press('Escape', 'Escape', 'Escape');
    if ((await game.phase()) === 'paused') await game.press('p');
    expect(await game.rows()).toEqual(playing);
  });
});
