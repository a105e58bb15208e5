import { PNG } from 'pngjs';
import { writeLink } from '../../src/formats/link';
import { board } from '../support/boards';
import { ENGINES, testIn } from './engines/drivers';
import { expect, GAME_URL } from './game';

const FIELD = board('...*..', '......', '...*.*', '......', '......');
const LAST_CELLS = [
  [3, 1],
  [4, 2],
  [4, 1],
  [5, 1],
  [4, 0],
  [5, 0],
];

const isGreen = ([r, g, b]) => g > r + 15 && g > b + 30;
const isSoil = ([r, g, b]) => r > 150 && r > g && g > b;
const isBlue = ([r, g, b]) => b > r + 70 && b > g + 30;
const isRed = ([r, g, b]) => r > 170 && r > g + 80 && r > b + 80;

/** The share of pixels near a cell's centre that pass a test. */
function shareOf(picture, { x, y, tileWidth }, passes, rise = 0) {
  const reach = Math.round(tileWidth * 0.14);
  let count = 0;
  for (let row = -reach; row < reach; row++) {
    for (let column = -reach; column < reach; column++) {
      const at = 4 * (Math.round(y + row - rise * tileWidth) * picture.width + Math.round(x + column));
      if (passes(picture.data.subarray(at, at + 3))) count++;
    }
  }
  return count / (4 * reach * reach);
}

for (const engine of ENGINES) {
  testIn(engine, 'draws a game and plays it to a win', async (driver) => {
    await driver.goto(`${GAME_URL}#${writeLink(FIELD, null, 'classic')}&quality=low&lang=en`);
    // WebKit's driver can answer at the first paint, before the game's script has run.
    await expect.poll(() => driver.run('"isoMines" in window'), { timeout: 60_000 }).toBe(true);
    await driver.run('isoMines.ready.then(() => true)');
    const locate = (x, y) => driver.run(`isoMines.locate(${x}, ${y})`);
    const act = async (kind, x, y) => {
      const place = await locate(x, y);
      await driver[kind](place.x, place.y);
    };

    await act('dig', 0, 4);
    await act('flag', 3, 2);
    await expect
      .poll(() => driver.run('isoMines.state().rows'))
      .toEqual(['001...', '002...', '001F..', '001121', '000000']);
    expect(await driver.run('document.querySelectorAll("#stage canvas").length')).toBeGreaterThan(0);
    await expect(async () => {
      const picture = PNG.sync.read(await driver.screenshot());
      expect(shareOf(picture, await locate(5, 0), isGreen), 'grass').toBeGreaterThan(0.7);
      expect(shareOf(picture, await locate(0, 1), isBlue), 'a pond').toBeGreaterThan(0.5);
      expect(shareOf(picture, await locate(2, 0), isSoil, -0.1), 'soil').toBeGreaterThan(0.2);
      expect(shareOf(picture, await locate(2, 0), isBlue), 'a blue 1').toBeGreaterThan(0.08);
      expect(shareOf(picture, await locate(3, 2), isRed, 0.2), 'a red flag').toBeGreaterThan(0.04);
    }).toPass({ timeout: 60_000 });

    for (const [x, y] of LAST_CELLS) await act('dig', x, y);
    await expect.poll(() => driver.run('isoMines.state().phase')).toBe('won');

    // A field that the worker lays.
    await driver.run('location.hash = "level=extreme"');
    await expect.poll(() => driver.run('isoMines.state().width')).toBe(30);
    await driver.run('isoMines.send("dig", 15, 12).then(() => true)');
    expect(await driver.run('isoMines.state().rows[12][15]')).toBe('0');
  });
}
