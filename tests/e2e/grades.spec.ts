import { bruteForceGrade } from '../solver/grade-oracle';
import { board } from '../support/boards';
import { DESKTOP, expect, test } from './game';

test.use(DESKTOP);
test.beforeEach(({ game }) => game.withoutWebGl());

const choose = (page, name) => page.getByRole('radio', { name }).check({ force: true });

test('a grade is remembered, lasts through a reload, and has records of its own', async ({ game, page }) => {
  await game.open('level=beginner');
  const gradeOfField = async () => {
    const mines = (await game.begin()).mines.map(([x, y]) => y * 9 + x);
    return bruteForceGrade({ width: 9, height: 9, mines }, 40);
  };
  const unchosen = await gradeOfField();
  await game.win();
  await expect(page.locator('.field-grade')).toContainText(`${unchosen} field`, { ignoreCase: true });

  await game.button('New game').click();
  await page.getByRole('switch').uncheck();
  await choose(page, 'Hard');
  await expect(page.getByRole('switch')).toBeChecked();
  await expect(game.text(/three to five numbers at once/)).toBeVisible();
  await game.button('Start').click();
  expect(await gradeOfField()).toBe('hard');
  await game.reload();
  await expect(page.locator('.chip', { hasText: 'Hard' })).toBeVisible();
  await game.win();
  await expect(page.locator('.field-grade')).toContainText('Hard field');
  const grades = (await game.data('profile')).records.map(({ grade }) => grade ?? 'any');
  expect(grades.sort()).toEqual(['any', 'hard']);

  await game.button('New game').click();
  await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();
});

test('a field too sparse for its grade says so, and is still played', async ({ game, page }) => {
  const field = { width: 40, height: 60, mineCount: 10 };
  await game.open('', { field, customField: field, hadLesson: true });
  await game.menu('New game');
  await choose(page, 'Hard');
  await expect(game.text(/this grade hardly ever occurs/)).toBeVisible();
  await page.keyboard.press('Escape');

  await game.follow('size=5x5x1&grade=hard');
  await game.send('dig', 0, 0);
  await expect(game.text(/No field of that grade was found/)).toBeVisible();
  expect((await game.data('game')).current.match).toMatchObject({ noGuess: true, plan: { grade: 'hard' } });
  await expect(page.locator('.chip', { hasText: 'Hard' })).toHaveCount(0);
});

test('a hint and "Why?" name the pattern and shade the shared cells', async ({ game, page }) => {
  await game.openBoard(board('.*.*.', '.....', '.....'), { start: [0, 2] });
  await game.press('h');
  await game.button('Show me').click();
  const card = page.locator('.hint-card');
  await expect(card.locator('.pattern-name')).toContainText('1-1');
  await expect(card).toContainText(
    /shaded cells, and the other 1 needs no more.*Shaded cells: column \d, row 1/,
  );
  await expect(page.locator('[data-shared]')).toHaveCount(2);

  await game.send('dig', 1, 0);
  await game.button('Why?').click();
  await expect(game.text(/1-2-1\. The mines lie opposite the 1s/)).toBeVisible();
  await expect(page.locator('[data-shared]')).toHaveCount(3);
});
