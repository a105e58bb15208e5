import { board } from '../support/boards';
import { expect, ORCHARD, PHONE, test } from './game';

test.use(PHONE);
test.beforeEach(({ game }) => game.withoutWebGl());

const laidLanterns = async (game) => (await game.data('game')).current.record.log[0][3];
const sharedLink = (game) => game.dialog().getByRole('textbox').inputValue();

async function zoomIn(game) {
  await game.press(...Array(8).fill('+'));
  await game.still();
  expect((await game.locate(0, 0)).tileWidth).toBeGreaterThanOrEqual(32);
}

test('a hint in view leaves the camera alone, and is paid for once across a reload', async ({ game }) => {
  // Two alike corners of work: one far away, and one in the middle of the screen.
  const rows = Array.from({ length: 24 }, () => Array(30).fill('.'));
  for (const [x, y] of [
    [1, 1],
    [14, 11],
    [16, 11],
    [14, 9],
    [16, 9],
    [15, 9],
  ])
    rows[y][x] = '*';
  await game.openBoard(board(...rows.map((row) => row.join(''))));
  await game.send('dig', 25, 20);
  await zoomIn(game);
  const [place, { score }] = [await game.locate(0, 0), await game.state()];
  await game.button('Hint').click();
  await game.button('Show me').click();
  await game.still();
  expect(await game.locate(0, 0)).toEqual(place);

  await game.reload();
  await game.button('Hint').click();
  await expect(game.button('Show me')).toBeVisible();
  expect((await game.state()).score).toBe(score - 50);
});

test('Retry goes back to the view of the mistake, also after a reload', async ({ game }) => {
  await game.open('level=extreme&seed=1');
  await game.send('dig', 15, 12);
  await zoomIn(game);
  const place = await game.locate(0, 0);
  const away = ([x, y]) => Math.hypot(x - 15, y - 12);
  const [mine] = (await game.layout()).mines.sort((a, b) => away(a) - away(b));
  await game.send('dig', ...mine);
  await game.button('Why?').click();
  await game.reload();
  await game.button('Retry').click();
  await game.still();
  expect(await game.locate(0, 0)).toEqual(place);
});

test('at Night a proof in the dark gets a free hint to move the light', async ({ game, page }) => {
  await game.openBoard(board('.*.*.*.*..*.', '............'), { mode: 'night', start: [0, 0] });
  await game.digAll([
    [0, 1],
    [1, 1],
  ]);
  await game.send('dig', 11, 1);
  const { score } = await game.state();
  await game.button('Hint').click();
  await expect(page.locator('.hint-card')).toContainText('Move the light');
  expect((await game.state()).score).toBe(score);
  await game.send('dig', 10, 0);
  await expect(page.locator('.verdict')).toContainText(/An avoidable risk.*Moving the light/);
});

test('a replay is shared in its own mode, from the list and from a file, with its lanterns', async ({
  game,
}) => {
  await game.open('mode=night');
  await game.lose();
  const lanterns = await laidLanterns(game);
  await game.menu('Replays');
  await game.button(/Beginner · Night/).click();
  await game.button('Share').click();
  const link = await sharedLink(game);
  await game.drop('replay.json', await game.download('Save the replay'));
  await expect(game.dialog()).toHaveCount(0);
  await game.button('Share').click();
  expect(await sharedLink(game)).toBe(link);

  await game.open(link.split('#')[1]);
  await game.until('playing');
  expect(await laidLanterns(game)).toEqual(lanterns);
});

test('the replay list marks practice, retries and the daily', async ({ game }) => {
  await game.openBoard(ORCHARD);
  await game.lose();
  await game.button('Retry').click();
  await game.win();
  await game.menu(/Daily/);
  await game.button('Play').click();
  await game.until('playing');
  await game.lose();
  await game.menu('Replays');
  await expect(game.dialog().locator('.row')).toHaveText([
    /^Daily[^·]*Lost/,
    /Retry · Won/,
    /Practice · Lost/,
  ]);
});

test("a Builder run's score is its record, however short its last field", async ({ game }) => {
  await game.open('mode=builder');
  await game.win();
  await game.press('r');
  await game.lose();
  await expect(game.text(/a loss in this run/)).toBeVisible();
  expect((await game.data('profile')).records[0].score.value).toBe((await game.state()).score);
});

test('a restart on the last attempt sums the Speedrun up', async ({ game, page }) => {
  await game.open('mode=speedrun');
  await game.win();
  for (let attempt = 1; attempt <= 10; attempt++) {
    await game.begin();
    await game.press('r');
  }
  await game.reload();
  await expect(page.locator('.run-summary')).toContainText(/Run over\. Best 0:/);
  await expect(page.locator('.attempts .spent')).toHaveCount(9);
  await game.begin();
  await expect(page.locator('.run-summary')).toHaveCount(0);
});

test('a trivial field earns nothing in the middle of the game either', async ({ game }) => {
  await game.open('size=20x20x2');
  await game.win();
  expect(await game.profile()).toMatchObject({ wins: 1, xp: 0, achievements: [] });
});
