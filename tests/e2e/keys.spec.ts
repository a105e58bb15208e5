import { DESKTOP, expect, ORCHARD, test } from './game';

test.use(DESKTOP);

async function cursor(page) {
  const id = await page.getByRole('grid').getAttribute('aria-activedescendant');
  return id.split('-').slice(1).map(Number);
}

async function walkTo(game, x, y) {
  const [column, row] = await cursor(game.page);
  const steps = (count, back, forth) => Array(Math.abs(count)).fill(count < 0 ? back : forth);
  await game.press(...steps(x - column, 'ArrowLeft', 'd'), ...steps(y - row, 'w', 'ArrowDown'));
}

test('a game is won by keys, and the next is lost', async ({ game, page }) => {
  await game.open('level=beginner');
  await game.press('ArrowUp', 'Enter');
  await game.until('playing');
  await game.solve(async (kind, x, y) => {
    await walkTo(game, x, y);
    await game.press(kind === 'flag' ? 'f' : 'Space');
  });
  expect(await game.phase()).toBe('won');
  await expect(game.button('Play again')).toBeFocused();
  await game.press('Enter');
  await expect(page.getByRole('grid')).toBeFocused();
  await game.press('Space');
  await game.until('playing');
  await walkTo(game, ...(await game.layout()).mines[0]);
  await game.press('Enter');
  expect(await game.phase()).toBe('lost');
  await game.press('F2');
  expect(await game.phase()).toBe('ready');
});

test('each key does its job, by its place on the keyboard', async ({ game, page }) => {
  await game.openBoard(ORCHARD, { start: [1, 1] });
  const session = await page.context().newCDPSession(page);
  const type = (code, key, more) =>
    session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code, key, ...more });

  await test.step('the first key only shows the cursor, which stops at the edge', async () => {
    await game.press('Space');
    expect(await cursor(page)).toEqual([4, 4]);
    await game.press('s', 'ArrowRight', ...Array(7).fill('a'), ...Array(7).fill('ArrowUp'));
    expect(await cursor(page)).toEqual([0, 0]);
    expect(await game.moves()).toEqual([]);
  });

  await test.step('Russian and AZERTY layouts flag, move and chord', async () => {
    await type('KeyF', 'а');
    await type('KeyD', 'в');
    await type('KeyS', 'ы');
    await type('KeyS', 's');
    await type('KeyW', 'z');
    await game.press('Enter');
    expect(await game.moves()).toEqual(['flag 0,0', 'chord 1,1']);
  });

  await test.step('a repeating key moves but never acts, and shortcuts pass through', async () => {
    for (let step = 0; step < 3; step++) await type('ArrowRight', 'ArrowRight', { autoRepeat: true });
    for (const code of ['Space', 'Enter', 'KeyF', 'KeyR']) await type(code, 'x', { autoRepeat: true });
    await page.evaluate(() => {
      window.taken = [];
      addEventListener('keydown', (event) => event.defaultPrevented && window.taken.push(event.code));
    });
    for (const modifiers of [2, 4]) {
      for (const code of ['KeyR', 'KeyF', 'KeyS', 'Equal']) await type(code, 'x', { modifiers });
    }
    expect(await page.evaluate(() => window.taken)).toEqual([]);
    expect(await cursor(page)).toEqual([4, 1]);
    expect(await game.moves()).toHaveLength(2);
  });

  await test.step('the camera zooms, follows the cursor and fits', async () => {
    const fitted = await game.locate(8, 0);
    await game.press('+', '+', '+', '-', 'w', ...Array(4).fill('d'));
    await game.still();
    const near = await game.locate(8, 0);
    expect(near.tileWidth).toBeGreaterThan(fitted.tileWidth * 1.2);
    expect(near.x + near.tileWidth).toBeLessThan(1000);
    await game.press('0');
    await game.still();
    expect((await game.locate(8, 0)).x).toBeCloseTo(fitted.x, 0);
  });

  await test.step('pause, view, mute, menu and restart', async () => {
    for (const [stop, go] of [
      ['p', 'Escape'],
      ['Escape', 'Space'],
      ['q', 'Escape'],
    ]) {
      await game.press(stop);
      expect(await game.phase()).toBe('paused');
      await game.press(go);
      expect(await game.phase()).toBe('playing');
    }
    expect(await game.moves()).toHaveLength(2);
    await game.press('v', 'm');
    expect(await game.data('settings')).toMatchObject({ projection: 'overhead', muted: false });
    await game.press('r');
    expect(await game.moves()).toEqual([]);
  });

  await test.step('on a field of another size the cursor starts in the middle', async () => {
    await game.follow('level=amateur');
    await game.press('ArrowUp');
    expect(await cursor(page)).toEqual([8, 8]);
  });
});
