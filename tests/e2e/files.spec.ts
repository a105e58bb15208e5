import { readFile } from '../../src/formats/files';
import { writeMbf } from '../../src/formats/mbf';
import { avf } from '../formats/binary-samples';
import { DESKTOP, expect, ORCHARD, test } from './game';

test.use(DESKTOP);
test.beforeEach(({ game }) => game.withoutWebGl());

const RAWVF =
  'Width: 3\nHeight: 2\nMines: 1\nBoard:\n*00\n000\nEvents:\n0.0 lc (40 8)\n0.0 lr (40 8)\n0.2 lc (8 24)\n0.2 lr (8 24)\n';
const POSITION = '2x3x1\nHH\n11\n00\n';

test('a replay plays, pauses, seeks and speeds up, and is saved and opened again', async ({ game, page }) => {
  await page.clock.install();
  await game.openBoard(ORCHARD, { start: [1, 1] });
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.press('r');
  for (const x of [1, 2, 3]) {
    await page.clock.fastForward(4000);
    await game.send('dig', x, 0);
  }
  await page.clock.fastForward(1000);
  await page.clock.resume();
  await game.button('Watch the replay').waitFor();
  await page.clock.pauseAt(Date.now() + 600_000);
  await game.button('Watch the replay').click();
  const topRow = async () => (await game.rows())[0].slice(1, 4);

  expect(await game.phase()).toBe('ready');
  await page.clock.fastForward(5000);
  expect(await topRow()).toBe('1..');
  await game.button('Pause').click();
  await page.clock.fastForward(20_000);
  expect(await topRow()).toBe('1..');
  await game.button(/Speed/).click();
  await game.press('Space');
  await page.clock.fastForward(2000);
  expect(await topRow()).toBe('11.');
  await game.press('ArrowLeft');
  expect(await topRow()).toBe('...');
  await page.getByRole('slider').fill('200');
  expect(await topRow()).toBe('11X');
  await expect(game.send('dig', 5, 5)).rejects.toThrow('replay');

  await game.button('Share').click();
  const file = await game.download('Save the replay');
  await game.press('Escape', 'Escape', 'r');
  await game.menu('Replays');
  await game.pick('Open a file…', 'game.json', file);
  await expect(page.locator('.replay-bar')).toContainText('/ 0:12.00');
  await page.clock.fastForward(13_000);
  expect(await topRow()).toBe('11X');
});

test("another program's replay plays and is saved as RAWVF, which a game in the dark cannot be", async ({
  game,
}) => {
  await game.openBoard(ORCHARD, { start: [1, 1], mode: 'night' });
  await game.lose();
  await game.button('Share').click();
  await expect(game.text(/RAWVF cannot hold this game/)).toBeVisible();
  await game.drop('game.avf', avf());
  await game.until('won');
  await game.button('Share').click();
  expect(readFile(await game.download(/RAWVF/))).toMatchObject({ value: { durationMs: 1250 } });
});

test('a shared link and a saved board give the same field', async ({ game, page }) => {
  await game.open('level=amateur');
  await game.send('dig', 2, 9);
  const [opening, { mines }] = [await game.rows(), await game.layout()];
  await game.lose();
  await game.button('Share').click();
  const link = await page.getByRole('textbox').inputValue();
  await game.button('Copy').click();
  await expect(game.text(/Copied|by hand/)).toBeVisible();
  const mbf = await game.download('Save the board (MBF)');
  expect([...mbf]).toEqual([16, 16, 0, 40, ...mines.flat()]);

  await game.open(link.split('#')[1]);
  expect(await game.rows()).toEqual(opening);
  expect((await game.layout()).mines).toEqual(mines);
  await expect(game.text('Practice')).toBeVisible();
});

test('boards, replays and positions open by picker and by drop, and bad files touch nothing', async ({
  game,
  page,
}) => {
  await game.open('level=amateur');
  await game.makeCount();
  const rows = await game.rows();

  const bad = [
    ['empty.mbf', '', 'empty'],
    ['notes.txt', 'Dear diary', 'not a board'],
    ['cut.rawvf', RAWVF.replace('000\n', ''), 'rows'],
    ['huge.mine', '101x1x1\nH\n', '100'],
    ['false.mine', '2x3x2\nHH\n11\n00\n', 'contradict'],
  ];
  for (const [name, content, why] of bad) {
    await game.drop(name, content);
    await expect(game.notices().last()).toContainText(why);
  }
  expect(await game.rows()).toEqual(rows);

  const byPicker = async (name, content) => {
    await game.menu('Replays');
    await game.pick('Open a file…', name, content);
  };
  for (const open of [byPicker, (name, content) => game.drop(name, content)]) {
    await open('misnamed.mbf', RAWVF);
    await expect.poll(game.rows).toEqual(['F10', '110']);
    await game.button('Back to the game').click();
    await open('position.mine', POSITION);
    await expect(page.locator('[data-risk="50%"]')).toHaveCount(2);
    await game.press('Escape');
    await open('board', writeMbf(ORCHARD));
    await game.button('Keep playing').click();
    await game.send('chord', 4, 4);
    expect(await game.rows()).toEqual(rows);
  }
  await game.drop('board', writeMbf(ORCHARD));
  await game.button('Open the new field').click();
  await game.send('dig', 3, 3);
  expect((await game.rows())[3]).toBe('*..X..*..');
});

test('a replay whose moves contradict its header plays, with a warning', async ({ game }) => {
  await game.open('level=beginner');
  await game.drop('odd.rawvf', `Status: lost\n${RAWVF}`);
  await expect(game.text(/odd\.rawvf.*was lost, but its moves leave it won/)).toBeVisible();
  await expect.poll(game.rows).toEqual(['F10', '110']);
});
