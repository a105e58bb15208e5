import { writeLink } from '../../src/formats/link';
import { board } from '../support/boards';
import { DESKTOP, expect, test } from './game';

test.use(DESKTOP);
test.beforeEach(({ game }) => game.withoutWebGl());

/** From the bottom left: 2,0 is provably a mine and 3,0 provably safe; 5,0 could be either. */
const LEDGE = board('..*..*.*', '....*...', '........');
const COIN = board('*.', '..', '..');

const marked = (page, kind) => page.locator(`[data-hint=${kind}]`);

test('a hint shows the clues, then the cell and the reason, and is paid for once', async ({ game, page }) => {
  await game.open('level=amateur');
  const card = page.locator('.hint-card');
  await game.press('h');
  await expect(card).toContainText('The first dig is always safe');
  await game.send('dig', 8, 8);
  await expect(card).toHaveCount(0);

  const { score } = await game.state();
  await game.button('Hint').click();
  await expect(card).toContainText('Look at the lit');
  await expect(marked(page, 'clue')).not.toHaveCount(0);
  await expect(page.locator('[data-hint=safe], [data-hint=mine]')).toHaveCount(0);
  await game.button('Show me').click();
  await expect(card).toContainText(/This cell is (safe|a mine)\..*\w+.*\./);
  const kind =
    (await card.textContent()).includes('is safe.') && (await marked(page, 'safe').count()) ? 'safe' : 'mine';
  const cell = (await marked(page, kind).getAttribute('id')).split('-').slice(1).map(Number);
  expect((await game.layout())[kind === 'safe' ? 'safe' : 'mines']).toContainEqual(cell);
  await card.getByRole('button', { name: 'Close' }).click();
  await game.press('h');
  await expect(card).toContainText('Look at the lit');
  expect((await game.state()).score).toBe(Math.max(0, score - 50));

  await game.win();
  expect((await game.data('profile')).records).toMatchObject([{ time: null, score: {} }]);

  await game.follow(writeLink(LEDGE, 16, 'classic'));
  await game.send('flag', 3, 0);
  await game.press('h');
  await expect(card).toContainText('One of your flags cannot be right');
  await game.press('h');
  await expect(card).toContainText('This flag is wrong. column 4, row 1');

  await game.follow(writeLink(COIN, 4, 'classic'));
  await game.press('h');
  await expect(card).toContainText(/Nothing here can be proved.*50%/);
  await expect(marked(page, 'guess')).toHaveCount(1);
});

test('asked again, a hint proves the mines that it leans on', async ({ game, page }) => {
  await game.openBoard(board('.*..', '...*'), { start: [0, 0] });
  await game.digAll([
    [0, 1],
    [1, 1],
  ]);
  const card = page.locator('.hint-card');
  await game.press('h');
  await game.button('Show me').click();
  await expect(card).toContainText(/This cell is safe.*“!”/);
  await game.press('h');
  await expect(card).toContainText('The 1 has only 1 cell around it that can hold a mine');
  await expect(marked(page, 'mine')).toHaveId('cell-1-0');
  await expect(marked(page, 'safe')).toHaveCount(0);
  await game.press('h');
  await expect(card).toContainText('This cell is safe');
  await game.press('h');
  await expect(card).toHaveCount(0);
});

test('a loss is judged, explained with chances, and can be retried as practice', async ({ game, page }) => {
  await game.open();
  const verdicts = [
    [COIN, 4, [0, 0], /A forced guess.*50%/],
    [LEDGE, 16, [7, 0], /An avoidable risk/],
    [LEDGE, 16, [2, 0], /provably a mine/],
  ];
  for (const [layout, start, mine, verdict] of verdicts) {
    await game.follow(writeLink(layout, start, 'classic'));
    await game.send('dig', ...mine);
    await expect(game.text(verdict)).toBeVisible();
  }
  await expect(marked(page, 'safe')).toHaveCount(1);
  await game.button('Why?').click();
  await expect(game.text(/The cell you dug had to be a mine/)).toBeVisible();
  await expect(marked(page, 'mine')).toHaveId('cell-2-0');
  await game.button('Next').click();
  await expect(game.text(/The marked cell was safe/)).toBeVisible();
  await game.button('Chances').click();
  await expect(page.locator('.verdict')).toContainText('show their chance of a mine');
  await expect(page.locator('#cell-2-0')).toHaveAttribute('data-risk', '100%');
  await expect(page.locator('#cell-3-0')).toHaveAttribute('data-risk', '0%');
  await page.waitForFunction(() => history.state === 'iso-mines');
  await page.evaluate(() => history.back());
  await expect(page.locator('[data-risk]')).toHaveCount(0);
  await game.button('Why?').click();
  await expect(marked(page, 'mine')).toHaveCount(1);
  await game.press('Escape');
  await expect(marked(page, 'mine')).toHaveCount(0);
  await expect(game.button('Retry')).toBeVisible();

  await game.follow('level=amateur');
  await game.makeCount();
  const rows = await game.rows();
  await game.lose();
  const profile = await game.profile();
  await game.button('Retry').click();
  expect(await game.rows()).toEqual(rows);
  await expect(page.locator('[data-hint], [data-risk]')).toHaveCount(0);
  await game.win();
  expect(await game.profile()).toEqual(profile);
  expect(profile).toMatchObject({ games: 1, wins: 0 });
});

test('“Why?” names the shaded cells for a screen reader', async ({ game, page }) => {
  await game.openBoard(board('.*.*.', '.....', '.....'), { start: [2, 2] });
  await game.send('dig', 1, 0);
  await game.button('Why?').click();
  await expect(page.locator('.verdict')).toContainText(/Shaded cells: column \d, row 1; column/);
});

test('when the generator gives up the player is told, and the field counts as random', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    Worker.prototype.postMessage = function () {
      setTimeout(() => this.dispatchEvent(new MessageEvent('message', { data: null })));
    };
  });
  await game.open('level=amateur');
  await game.begin();
  await expect(game.text(/No guess-free field was found/)).toBeVisible();
  await game.win();
  await expect(game.text('Random')).toBeVisible();
  expect((await game.data('profile')).records).toMatchObject([{ noGuess: false }]);
});

const BROKEN_WORKERS = {
  'is refused': () => {
    window.Worker = function () {
      throw new DOMException('Refused', 'SecurityError');
    };
  },
  'fails to load': () => {
    window.Worker = class extends Worker {
      constructor() {
        super('data:text/javascript,throw 0');
      }
    };
  },
};

for (const [fault, breakWorker] of Object.entries(BROKEN_WORKERS)) {
  test(`fields are still fair and hints still come when the worker ${fault}`, async ({ game, page }) => {
    await page.addInitScript(breakWorker);
    await game.open('level=beginner');
    await game.begin();
    await game.press('h');
    await expect(game.button('Show me')).toBeVisible();
    await game.solve(game.send);
    expect(await game.phase()).toBe('won');
  });
}
