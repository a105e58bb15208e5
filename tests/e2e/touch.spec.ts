import { seededRandom } from '../../src/core/random';
import { Fingers } from './fingers';
import { expect, ORCHARD, PHONE, test } from './game';

test.use(PHONE);

const beside = ({ x, y }, dx, dy = 0, id = 0) => ({ x: x + dx, y: y + dy, id });

async function openOrchard(game, settings = {}) {
  await game.page.addInitScript(() => {
    window.buzzes = 0;
    navigator.vibrate = () => ++window.buzzes > 0;
  });
  await game.openBoard(ORCHARD, { start: [1, 1], settings });
  return Fingers.on(game);
}

test('drags, pinches and broken presses move the camera and never a cell', async ({ game, page }) => {
  const fingers = await openOrchard(game);
  const mine = () => game.locate(3, 3);

  await test.step('a drag followed by a long rest', async () => {
    const from = await mine();
    await fingers.do([600, 'Start', from], [50, 'Move', beside(from, 40)]);
    await expect(page.locator('.hold-ring')).toHaveCount(0);
    await fingers.do([1000, 'End']);
    expect((await mine()).x).toBeCloseTo(from.x + 40, 0);
  });

  await test.step('a second finger that lands late, with either lifting first', async () => {
    for (const first of [0, 1]) {
      const middle = await mine();
      const pair = (reach) => [beside(middle, -reach, 0, 0), beside(middle, reach, 0, 1)];
      await fingers.do(
        [600, 'Start', pair(40)[0]],
        [300, 'Start', ...pair(40)],
        [50, 'Move', ...pair(50)],
        [50, 'End', pair(50)[first]],
        [50, 'End'],
      );
      await game.still();
      const after = await mine();
      expect(after.tileWidth / middle.tileWidth).toBeCloseTo(1.25, 1);
      expect(Math.hypot(after.x - middle.x, after.y - middle.y)).toBeLessThan(2);
    }
  });

  await test.step('a cancelled press, a lost focus and a hidden page', async () => {
    await fingers.do([600, 'Start', await mine()], [50, 'Cancel']);
    for (const [target, name] of [
      ['window', 'blur'],
      ['document', 'visibilitychange'],
    ]) {
      await page.evaluate(
        ([where, type]) =>
          addEventListener('pointerdown', () => window[where].dispatchEvent(new Event(type)), { once: true }),
        [target, name],
      );
      await fingers.tap(3, 3);
    }
  });
  expect(await game.moves()).toEqual([]);

  await test.step('the next tap works, though the finger wobbles', async () => {
    const place = await game.locate(4, 4);
    await fingers.do([600, 'Start', place], [30, 'Move', beside(place, 3)], [30, 'End']);
    expect(await game.moves()).toEqual(['dig 4,4']);
  });
});

test('taps dig, holds flag and double taps chord', async ({ game, page }) => {
  const fingers = await openOrchard(game);
  const buzzes = () => page.evaluate(() => window.buzzes);

  await test.step('a hold flags once, under a ring, with the finger still down', async () => {
    await page.evaluate(() => {
      new MutationObserver(() => {
        window.ringWidth ??= document.querySelector('.hold-ring')?.getBoundingClientRect().width;
      }).observe(document.body, { childList: true, subtree: true });
    });
    await fingers.do([600, 'Start', await game.locate(0, 0)]);
    const menuOpens = await page.evaluate(() =>
      document.getElementById('field').dispatchEvent(new MouseEvent('contextmenu', { cancelable: true })),
    );
    expect(menuOpens).toBe(false);
    await expect.poll(() => game.tile(0, 0)).toBe('F');
    await fingers.do([900, 'End']);
    expect(await game.moves()).toEqual(['flag 0,0']);
    expect(await page.evaluate(() => window.ringWidth)).toBeGreaterThan(64);
    expect(await buzzes()).toBe(1);
  });

  await test.step('a tap on a number selects it, and a double tap chords', async () => {
    await fingers.tap(1, 1);
    await expect(page.locator('#cell-1-1')).toHaveAttribute('aria-selected', 'true');
    await fingers.tap(1, 1, 2);
    expect((await game.moves()).slice(1)).toEqual(['chord 1,1']);
  });

  await test.step('two fast taps on a closed cell are one dig', async () => {
    await fingers.tap(4, 4, 2);
    expect((await game.moves()).slice(2)).toEqual(['dig 4,4']);
  });

  await test.step('a stall of the page does not turn a tap into a hold', async () => {
    await page.evaluate(() => {
      const stall = () => {
        for (const end = performance.now() + 450; performance.now() < end; );
      };
      addEventListener('pointerdown', stall, { once: true });
    });
    await fingers.tap(5, 4);
    expect((await game.moves()).slice(3)).toEqual(['dig 5,4']);
  });

  await test.step('ten fast taps on the HUD and the field all act, and the page stays put', async () => {
    const box = await game.button('Flag switch').boundingBox();
    await fingers.tapAt(Array(11).fill(beside(box, 30, 30)));
    await expect(game.button('Flag switch')).toHaveAttribute('aria-pressed', 'true');
    const cells = Array.from({ length: 10 }, (_, index) => [index % 5, 6 + Math.floor(index / 5)]);
    await fingers.tapAt(await Promise.all(cells.map((cell) => game.locate(...cell))));
    expect((await game.moves()).slice(4)).toEqual(cells.map((cell) => `flag ${cell.join()}`));
    expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([1, 0, 0]);
    await game.button('Flag switch').tap();
  });

  await test.step('the tap that resumes never digs, and the next can lose', async () => {
    await game.tapAfterPause(game.button('Pause'));
    await fingers.tap(6, 0);
    expect(await game.phase()).toBe('playing');
    await fingers.tap(6, 0);
    expect(await game.tile(6, 0)).toBe('X');
  });
});

test('touch follows its settings, and survives a rotation during a hold', async ({ game, page }) => {
  const settings = {
    oneTapChord: true,
    questionMarks: true,
    vibration: false,
    holdMs: 800,
    flagSide: 'left',
  };
  const fingers = await openOrchard(game, settings);
  expect((await game.button('Flag switch').boundingBox()).x).toBeLessThan(60);
  await fingers.do([600, 'Start', await game.locate(4, 4)], [700, 'End']);
  await fingers.do([600, 'Start', await game.locate(0, 0)], [810, 'End']);
  await fingers.tap(1, 1);
  await fingers.hold(0, 0);
  expect(await game.moves()).toEqual(['dig 4,4', 'flag 0,0', 'chord 1,1', 'question 0,0']);
  expect(await page.evaluate(() => window.buzzes)).toBe(0);

  // The hold's timer is held back, so that the turn comes first on any machine.
  await page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (task, ms) => wait(task, ms === 800 ? 60_000 : ms);
  });
  await fingers.do([600, 'Start', await game.locate(3, 3)]);
  await expect(page.locator('.hold-ring')).toHaveCount(1);
  await page.setViewportSize({ width: 740, height: 360 });
  await expect(page.locator('.hold-ring')).toHaveCount(0);
  await fingers.do([100, 'End']);
  await game.still();
  await game.button('Flag switch').tap();
  for (const corner of [
    [0, 0],
    [8, 0],
    [0, 8],
    [8, 8],
  ])
    await fingers.tap(...corner);
  expect((await game.moves()).slice(4)).toEqual(['none 0,0', 'flag 8,0', 'flag 0,8', 'flag 8,8']);
});

test('an Extreme field is cleared on a phone by a clumsy thumb, with no dig that was not meant', async ({
  game,
}) => {
  test.setTimeout(400_000);
  await game.open('level=extreme&seed=7', { motion: 'reduced' });
  const fingers = await Fingers.on(game);

  await test.step('on tiny tiles the first tap digs and zooms, and a later one only zooms', async () => {
    await fingers.tap(15, 12);
    await game.until('playing');
    expect((await game.locate(0, 0)).tileWidth).toBeGreaterThan(44);
    await game.button('Fit the field').tap();
    await fingers.tap(2, 2);
    expect(await game.moves()).toEqual(['dig 15,12']);
    expect((await game.locate(0, 0)).tileWidth).toBeGreaterThan(44);
  });

  await test.step('each corner comes to the middle of the screen', async () => {
    for (const corner of [
      [0, 0],
      [29, 0],
      [29, 23],
      [0, 23],
    ])
      await fingers.bring(...corner);
  });

  const inReach = ({ x, y }) => x > 20 && x < 340 && y > 200 && y < 560;
  const random = seededRandom(13);
  const anywhere = (id) => ({ x: 40 + 280 * random(), y: 220 + 320 * random(), id });
  const button = async (name) => beside(await game.button(name).boundingBox(), 22, 22);
  /** Out and back, so that the zoom stays about the same. The fingers land and lift at different times. */
  async function pinch(first, rest) {
    const second = anywhere(1);
    await fingers.do([600, 'Start', first]);
    if (rest > 400) await game.page.waitForTimeout(rest);
    await fingers.do(
      [rest, 'Start', first, second],
      [40, 'Move', beside(first, 0, -12), second],
      [40, 'Move', first, second],
      [20, 'End', first],
      [90, 'End'],
    );
  }
  const slips = [
    () => pinch(anywhere(0), 200),
    async () => pinch(await button('Fit the field'), 60),
    async () => {
      await game.button('Pause').tap();
      await fingers.doubleTap(anywhere(0), 20);
    },
    () => pinch(anywhere(0), 500),
  ];
  const meant = new Set(['dig 15,12']);
  let rounds = 0;

  while ((await game.phase()) === 'playing') {
    if (rounds++ % 8 === 0) await slips[((rounds - 1) / 8) % slips.length]();
    const digs = (await game.provable()).filter(([kind]) => kind === 'dig').map(([, x, y]) => [x, y]);
    const places = await game.page.evaluate(
      (cells) => cells.map((cell) => window.isoMines.locate(...cell)),
      digs,
    );
    const far = places.map(({ x, y }) => Math.hypot(x - 180, y - 370));
    for (const cell of digs.filter((_, index) => inReach(places[index]))) meant.add(`dig ${cell.join()}`);
    // Every third dig is a double tap, whose second half lands over the cell's edge.
    const taps = places.filter(inReach).flatMap((place, index) => {
      const tap = (after, point) => [
        [after, 'Start', point],
        [40, 'End'],
      ];
      const edge = place.tileWidth * 0.435;
      if (index % 3 > 0) return tap(450, place);
      return [...tap(450, beside(place, 0, edge - 9)), ...tap(120, beside(place, 0, edge + 7))];
    });
    if (taps.length > 0) await fingers.do(...taps);
    else await fingers.bring(...digs[far.indexOf(Math.min(...far))]);
  }
  expect(rounds).toBeGreaterThan(8 * slips.length);
  expect((await game.moves()).filter((move) => move.startsWith('dig') && !meant.has(move))).toEqual([]);
  expect(await game.phase()).toBe('won');
});
