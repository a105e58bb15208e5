import { readFileSync } from 'node:fs';
import { PLAIN_RULES } from '../../src/core/game';
import { writeReplay } from '../../src/formats/replay';
import { expect, PHONE, test } from './game';

test.use(PHONE);
test.beforeEach(({ game }) => game.withoutWebGl());

const says = (page, words) => expect(page.locator('.lesson')).toContainText(words);

test('a lost game’s review leads to a drill of its weak pattern, and leaves the result as it was', async ({
  game,
  page,
}) => {
  await game.open();
  await game.makeCount();
  await game.lose();
  await game.button('Review').tap();
  await says(page, /Needless guesses\s*1/);
  const profile = await game.profile();
  await game.tapAfterPause(game.button('Weak patterns'));
  await expect(game.dialog()).toContainText('Latest games reviewed: 1.');
  await game.tapAfterPause(game.button(/Missed in 1 game/).first());
  await expect(page.locator('.viewer-title')).toContainText('Drill');
  await game.tapAfterPause(game.button('Back to the game'));
  await expect(page.locator('.result.lost')).toBeVisible();
  expect(await game.profile()).toEqual(profile);
});

test('a replay file’s guess is shown clear of the card, and can be tried again', async ({ game, page }) => {
  // A wall of 1s runs along the front of a large field, and only every third cell of it is safe by proof.
  const [width, height] = [29, 20];
  const at = (x, y) => y * width + x;
  const mines = [at(0, 0), ...Array.from({ length: 10 }, (_, third) => at(3 * third + 1, 17))];
  const actions = [
    { kind: 'lay', mines, lanterns: [] },
    { kind: 'dig', cell: at(5, 19) },
    { kind: 'dig', cell: at(27, 17) },
  ];
  const setup = { width, height, mineCount: mines.length, rules: PLAIN_RULES };
  await game.open();
  await game.drop('game.json', writeReplay({ setup, log: actions.map((action) => ({ at: 0, action })) }));
  await game.button('Review').tap();
  await game.tapAfterPause(game.button('Show them'));
  await says(page, /A guess.*1-1/);

  for (const size of [PHONE.viewport, { width: 740, height: 360 }]) {
    await page.setViewportSize(size);
    const hidden = () =>
      page.locator('[data-hint]').evaluateAll((cells) =>
        cells.length < 4
          ? cells.length
          : cells.filter((cell) => {
              const { left, top, right, bottom } = cell.getBoundingClientRect();
              return !document.elementFromPoint((left + right) / 2, (top + bottom) / 2)?.closest('#field');
            }),
      );
    await expect.poll(hidden).toEqual([]);
  }

  await game.reload();
  await says(page, /A guess.*1-1.*Shaded cells: column/);
  await game.tapAfterPause(game.button('Retry'));
  await game.send('dig', 27, 17);
  await says(page, 'that would be a guess');
  await game.send('dig', 26, 17);
  await says(page, 'Proved!');
  await page.goBack();
  await says(page, /A guess.*1-1/);
  expect(await game.tile(26, 17)).toBe('.');
  await game.tapAfterPause(game.button('Back to the game'));
  await game.reload();
  await expect(game.button('Menu')).toBeVisible();
});

test('a slow review shows progress, can be cancelled, and holds up no new field', async ({ game, page }) => {
  await page.addInitScript(() => {
    // oxlint-disable-next-line typescript/unbound-method
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (job, ...rest) {
      if (job?.name === 'reviewTurns') window.isHeld = true;
      else postMessage.call(this, job, ...rest);
    };
  });
  await game.open();
  await game.drop('replay.json', readFileSync('tests/samples/replay-1.json'));
  await game.button('Review').tap();
  await page.waitForFunction(() => window.isHeld);
  await expect(page.getByRole('progressbar', { name: /Checking/ })).toBeVisible();
  await game.tapAfterPause(game.button('Cancel'));
  await game.send('dig', 4, 4);
  expect(await game.phase()).toBe('playing');
});
