import { DESKTOP, expect, test } from './game';

test.use(DESKTOP);

test('a winning click saves in its own task, and leaves the HUD, the grid and the count to later ones', async ({
  game,
  page,
}) => {
  await game.open('level=beginner&noguess=0');
  const { safe, mines } = await game.begin();
  const rows = await game.rows();
  const isNumber = ([x, y]) =>
    mines.some(([across, down]) => Math.max(Math.abs(x - across), Math.abs(y - down)) === 1);
  const last = safe.find(([x, y]) => rows[y][x] === '.' && isNumber([x, y]));
  // A flag keeps cascades off it.
  await game.send('flag', ...last);
  await game.digAll(safe);
  await game.send('flag', ...last);
  await expect(page.getByRole('gridcell')).toHaveCount(81);

  await page.evaluate(([x, y]) => {
    const read = (name) => JSON.parse(localStorage.getItem(`iso-mines:${name}`))?.data;
    const look = () => ({
      saved: read('game').current.record.log.at(-1)[1],
      wins: read('profile').wins,
      replays: read('replays')?.length ?? 0,
      isCellClosed: document.getElementById(`cell-${x}-${y}`).dataset.tile === '.',
      isHudPlaying: document.querySelector('.top.playing') !== null,
    });
    // The last listener of the event, after the game's own and their microtasks.
    addEventListener('pointerup', () => {
      window.seen = { inTask: look(), winsByScript: window.isoMines.profile().wins, afterScript: look() };
    });
  }, last);
  await game.click(...last);
  expect(await page.evaluate(() => window.seen)).toEqual({
    inTask: { saved: 'dig', wins: 0, replays: 0, isCellClosed: true, isHudPlaying: true },
    winsByScript: 1,
    afterScript: { saved: 'dig', wins: 1, replays: 1, isCellClosed: false, isHudPlaying: false },
  });
});
