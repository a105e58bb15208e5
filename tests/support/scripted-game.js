// Puts the built game in a known position, for the benchmark and the README's pictures.
export const GAME_URL = new URL('../../dist/index.html', import.meta.url).href;

/** A link's parameter for a field with mines at some `[x, y]`. */
export function layoutLink(width, height, mines) {
  const bytes = Buffer.from([width, height, mines.length >> 8, mines.length & 255, ...mines.flat()]);
  return `board=${bytes.toString('base64url')}`;
}

/** A fixed layout with a clearing in the middle, as a link's parameters and as the set of its mines. */
export function boardOf(width, height, mineCount, seed = 7) {
  const start = [Math.floor(width / 2), Math.floor(height / 2)];
  const mines = new Set();
  let chance = seed;
  while (mines.size < mineCount) {
    chance = (chance * 48271) % 2147483647;
    const [x, y] = [chance % width, Math.floor(chance / width) % height];
    if (Math.hypot(x - start[0], y - start[1]) > 2.3) mines.add(`${x},${y}`);
  }
  const cells = [...mines].map((mine) => mine.split(',').map(Number));
  return { link: `${layoutLink(width, height, cells)}&start=${start.join(',')}`, mines: [...mines], start };
}

export async function openGame(page, link) {
  await page.goto('about:blank');
  // With a saved game, a link would ask before replacing it.
  await page.addInitScript(() => location.protocol === 'file:' && localStorage.clear());
  await page.goto(`${GAME_URL}#${link}`);
  await page.evaluate(() => window.isoMines.ready);
}

/** Digs and flags every cell within `radius` of the board's start, less the mines in `spared`. */
export function playAround(page, board, radius, spared = []) {
  return page.evaluate(
    async ({ mines, start, radius, spared }) => {
      const { isoMines } = window;
      const { width, height } = isoMines.state();
      for (let cell = 0; cell < width * height; cell++) {
        const [x, y] = [cell % width, Math.floor(cell / width)];
        if (Math.hypot(x - start[0], y - start[1]) > radius || spared.includes(`${x},${y}`)) continue;
        // At night the first click may only bring the light.
        for (let tries = 0; tries < 2 && '.#'.includes(isoMines.state().rows[y][x]); tries++) {
          await isoMines.send(mines.includes(`${x},${y}`) ? 'flag' : 'dig', x, y);
        }
      }
    },
    { ...board, radius, spared },
  );
}

/** With the mouse, brings a cell to the middle of the screen at a tile width. */
export async function zoomOn(page, cell, tileWidth) {
  const { width, height } = page.viewportSize();
  const locate = () => page.evaluate((at) => window.isoMines.locate(...at), cell);
  await page.mouse.move(width / 2, height / 2);
  for (let step = 0; step < 60; step++) {
    const factor = tileWidth / (await locate()).tileWidth;
    if (Math.abs(factor - 1) < 0.01) break;
    await page.mouse.wheel(0, Math.max(-120, Math.min(120, -500 * Math.log(factor))));
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  const { x, y } = await locate();
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(width - x, height - y, { steps: 3 });
  await page.waitForTimeout(200);
  await page.mouse.up({ button: 'middle' });
  await page.mouse.move(-1, -1);
}
