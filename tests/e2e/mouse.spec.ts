import { DESKTOP, expect, ORCHARD, test } from './game';

test.use(DESKTOP);

async function hover(game, x, y) {
  const place = await game.locate(x, y);
  await game.page.mouse.move(place.x, place.y);
}

test('a game is won by mouse, and the next is lost and restarted in the middle of the blast', async ({
  game,
  page,
}) => {
  await game.open('level=beginner');
  const fresh = await game.state();
  await game.click(4, 4);
  await game.until('playing');
  await game.solve((kind, x, y) => game.click(x, y, kind === 'flag' ? 'right' : 'left'));
  await expect(page.locator('.face.cheering')).toBeVisible();
  expect(await game.profile()).toMatchObject({ games: 1, wins: 1 });

  await game.button('Play again').click();
  await game.still();
  await game.click(4, 4);
  await game.until('playing');
  const { mines } = await game.layout();
  await game.click(...mines[0]);
  expect(await game.tile(...mines[0])).toBe('X');
  expect((await game.rows()).join('').match(/\*/g)).toHaveLength(9);
  await game.button('Restart').click();
  expect(await game.state()).toEqual(fresh);
  await expect(page.locator('.face.calm')).toBeVisible();
});

test('a dig lands under the release, a flag under the press, and the field can be moved', async ({
  game,
  page,
}) => {
  const { mouse } = page;
  await game.openBoard(ORCHARD, { start: [1, 1] });

  await test.step('a moving click digs where it ends', async () => {
    await hover(game, 4, 4);
    await expect(page.locator('#cell-4-4')).toHaveAttribute('aria-selected', 'true');
    await mouse.down();
    await expect(page.locator('.face.tense')).toBeVisible();
    await hover(game, 5, 4);
    expect(await game.moves()).toEqual([]);
    await mouse.up();
    expect(await game.moves()).toEqual(['dig 5,4']);
  });

  await test.step('a release off the field, over the HUD or after losing focus does nothing', async () => {
    for (const [x, y] of [
      [5, 300],
      [500, 35],
    ]) {
      await hover(game, 3, 3);
      await mouse.down();
      await mouse.move(x, y);
      await mouse.up();
    }
    await hover(game, 3, 3);
    await mouse.down();
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await mouse.up();
    expect(await game.moves()).toEqual(['dig 5,4']);
  });

  await test.step('the right button flags at once, and the counter may go negative', async () => {
    await mouse.down({ button: 'right' });
    expect(await game.tile(3, 3)).toBe('F');
    await mouse.up({ button: 'right' });
    await game.click(3, 3);
    expect(await game.tile(3, 3)).toBe('F');
    for (let cell = 0; cell < 10; cell++) await game.click(cell % 9, 7 + Math.floor(cell / 9), 'right');
    await expect(page.getByRole('group', { name: 'Mines left' })).toHaveText('-1');
  });

  await test.step('the wheel zooms about the pointer, and two drags pan', async () => {
    const moves = await game.moves();
    const fitted = await game.locate(2, 2);
    await mouse.move(fitted.x, fitted.y);
    await mouse.wheel(0, -100);
    await expect.poll(async () => (await game.locate(2, 2)).tileWidth).toBeGreaterThan(fitted.tileWidth);
    expect(Math.abs((await game.locate(2, 2)).y - fitted.y)).toBeLessThan(2);
    for (const [button, x, y] of [
      ['middle', 500, 350],
      ['left', 30, 150],
    ]) {
      const before = await game.locate(2, 2);
      await mouse.move(x, y);
      await mouse.down({ button });
      await mouse.move(x + 40, y + 20, { steps: 2 });
      await mouse.up({ button });
      expect((await game.locate(2, 2)).x).toBeCloseTo(before.x + 40, 0);
    }
    await game.button('Fit the field').click();
    await game.still();
    expect((await game.locate(2, 2)).x).toBeCloseTo(fitted.x, 0);
    expect(await game.moves()).toEqual(moves);
  });

  await test.step('the overhead view has square cells, and clicks stay exact', async () => {
    await game.button('Overhead view').click();
    await game.still();
    expect((await game.locate(8, 0)).y).toBeCloseTo((await game.locate(0, 0)).y, 1);
    await game.click(7, 0);
    expect((await game.moves()).at(-1)).toBe('dig 7,0');
  });

  await test.step('the click that resumes never digs', async () => {
    await game.button('Pause').click();
    expect((await game.rows()).join('')).toBe('#'.repeat(81));
    await game.click(0, 0);
    expect(await game.phase()).toBe('playing');
    expect(await game.tile(0, 0)).toBe('.');
  });
});

test('every way of chording makes one chord, and ten quick ones all apply in order', async ({
  game,
  page,
}) => {
  const { mouse } = page;
  await game.openBoard(ORCHARD, { start: [1, 1] });
  await hover(game, 1, 1);
  for (const downs of [
    ['left', 'right'],
    ['right', 'left'],
  ]) {
    for (const ups of [downs, downs.toReversed()]) {
      for (const button of downs) await mouse.down({ button });
      for (const button of ups) await mouse.up({ button });
    }
  }
  await game.click(1, 1, 'middle');
  await game.click(1, 1);
  expect(await game.moves()).toEqual(Array(6).fill('chord 1,1'));
  expect((await game.rows()).join('').replaceAll('.', '')).toBe('1');

  for (const cell of ORCHARD.mines) await game.send('flag', cell % 9, Math.floor(cell / 9));
  // Each is a number only once the one before it has opened it.
  const chain = [
    [1, 1],
    [2, 1],
    [3, 1],
    [4, 1],
    [5, 1],
    [6, 1],
    [6, 2],
    [5, 3],
    [4, 4],
    [3, 4],
  ];
  const places = await Promise.all(chain.map((cell) => game.locate(...cell)));
  for (const { x, y } of places) await mouse.click(x, y);
  expect((await game.moves()).slice(-10)).toEqual(chain.map((cell) => `chord ${cell.join()}`));

  await test.step('a chord on a wrong flag sets off the mine', async () => {
    await game.click(3, 6, 'right');
    await game.click(4, 6, 'right');
    await game.click(3, 5);
    expect((await game.rows())[6]).toBe('F.1X!.F..');
  });
});
