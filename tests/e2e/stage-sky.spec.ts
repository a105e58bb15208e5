import { HOURS } from '../../src/core/hours';
import { Tile } from '../../src/core/view';
import { countGl } from '../support/gl-counts.js';
import { cellsOn, expect, mean, passFirstFrame, setLook, shoot, start, TERRAINS, test } from './stage/page';

// An upright phone: the least of the land shows, and it is the quickest to paint.
test.use({ viewport: { width: 360, height: 740 } });

const SMALL = { size: [9, 9, 16], moves: 22 };
const SKY = [0, 220];
/** Under a fitted field and its clouds. */
const VILLAGE = [575, 700];

const averageOf = (colors) => [0, 1, 2].map((channel) => mean(colors.map((color) => color[channel])));
const distance = (first, second) => Math.hypot(...first.map((value, channel) => value - second[channel]));
const rowsOf = (picture, [top, bottom]) =>
  Array.from({ length: (bottom - top) * 36 }, (_, step) => picture.at((step % 36) * 10, top + step / 36));
const leastApart = (colors) =>
  Math.min(
    ...colors.flatMap((color, place) => colors.slice(0, place).map((other) => distance(color, other))),
  );

test('every terrain’s four hours differ in the sky, on the land, and on a field that fills the screen', async ({
  page,
  open,
}) => {
  await open();
  await setLook(page, { quality: 'low', battery: true });
  for (const terrain of TERRAINS) {
    const [skies, lands, fields] = [[], [], []];
    for (const hour of HOURS) {
      await start(page, { terrain, hour, moves: 0 });
      await page.evaluate(() => window.harness.stage.camera.refit());
      const fitted = await shoot(page);
      skies.push(averageOf(rowsOf(fitted, SKY)));
      lands.push(averageOf(rowsOf(fitted, VILLAGE)));
      await page.evaluate(() => window.harness.stage.camera.restore({ x: 8, y: 8, tileWidth: 120 }));
      fields.push(averageOf(rowsOf(await shoot(page), [0, 740])));
    }
    expect.soft(leastApart(skies), `${terrain}, sky`).toBeGreaterThan(35);
    expect.soft(leastApart(lands), `${terrain}, land`).toBeGreaterThan(8);
    expect.soft(leastApart(fields), `${terrain}, field`).toBeGreaterThan(8);
  }
});

test('neither Night mode nor high contrast changes with the hour', async ({ page, open }) => {
  await open();
  await start(page, SMALL);
  await passFirstFrame(page);
  for (const night of [true, false]) {
    await setLook(page, { quality: 'low', battery: true, highContrast: !night });
    const pictureAt = async (hour) => {
      await start(page, { ...SMALL, hour, night });
      return shoot(page, 1000);
    };
    expect((await pictureAt('noon')).differenceFrom(await pictureAt('dusk'))).toBe(0);
  }
});

test('an hour glides into the next without a program being made or a texture kept', async ({
  page,
  open,
}) => {
  await open(countGl);
  await setLook(page, { quality: 'low', battery: true });
  await start(page, { moves: 0, hour: 'noon' });
  const skyAfter = async (ms) => {
    await page.evaluate((wait) => window.advance(wait, 100), ms);
    return averageOf(rowsOf(await shoot(page), SKY));
  };
  const noon = await skyAfter(1000);
  // In one task, so that nothing which the start left for later comes in between.
  const [before, after] = await page.evaluate(() => {
    const made = () => [window.glCounts.links, window.glCounts.textureBytes];
    window.harness.stage.glideToHour('dusk', 1);
    window.advance(16);
    const first = made();
    window.advance(480, 80);
    return [first, made()];
  });
  expect(after[0]).toBe(before[0]);
  const [between, dusk] = [await skyAfter(0), await skyAfter(450)];
  expect(Math.min(distance(noon, between), distance(between, dusk))).toBeGreaterThan(
    0.25 * distance(noon, dusk),
  );
  await start(page, { moves: 0, hour: 'dusk' });
  expect(distance(await skyAfter(100), dusk)).toBeLessThan(1);
  // The painted land is on the GPU only while the light changes.
  expect(await page.evaluate(() => window.advance(1000, 250) ?? window.glCounts.textureBytes)).toBe(
    before[1],
  );
});

test('in every terrain the land moves, even at low quality, and reduced motion stills it', async ({
  page,
  open,
}) => {
  await open();
  // Weather crosses the whole screen, and would pass for the land's own motion.
  await page.evaluate(() => window.harness.clearWeather());
  for (const terrain of TERRAINS) {
    const changeWith = async (reducedMotion) => {
      await setLook(page, { quality: 'low', reducedMotion });
      await start(page, { terrain, ...SMALL });
      await page.evaluate(() => window.advance(2500, 100));
      const [before, after] = [await shoot(page, 50), await shoot(page, 1500)];
      return [SKY, VILLAGE].map((rows) => after.differenceFrom(before, ...rows));
    };
    expect.soft(Math.min(...(await changeWith(false))), terrain).toBeGreaterThan(0.004);
    expect.soft(await changeWith(true), terrain).toEqual([0, 0]);
  }
});

test('heat haze bends the sand’s seams, and never a digit', async ({ page, open }) => {
  await open();
  await page.evaluate(() => window.harness.clearWeather());
  await start(page, { terrain: 'desert', ...SMALL });
  await page.evaluate(() => window.harness.stage.camera.restore({ x: 4.5, y: 4.5, tileWidth: 72 }));
  const [before, after] = [await shoot(page, 1000), await shoot(page, 550)];
  const cells = await cellsOn(page);
  const pairsOn = (cell, box) =>
    before.colors(cell, ...box).map((color, place) => [color, after.colors(cell, ...box)[place]]);
  const sand = cells.filter(({ tile }) => tile === Tile.closed).slice(0, 6);
  const bent = sand
    .flatMap((cell) => pairsOn(cell, [0.15, 0.08, 0.35, 0.2]))
    .map((pair) => distance(...pair) > 20);
  expect(mean(bent)).toBeGreaterThan(0.05);
  // A digit is much the brightest thing on the desert's dark ground.
  const digits = cells.filter(({ tile }) => tile >= 1 && tile <= 8).slice(0, 6);
  const inks = digits
    .flatMap((cell) => pairsOn(cell, [-0.06, -0.1, 0.06, 0.1]))
    .filter(([color]) => color[1] > 230);
  expect(inks.length).toBeGreaterThan(30);
  expect(Math.max(...inks.map((pair) => distance(...pair)))).toBeLessThan(12);
});

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1440, height: 900 } });

  test('a sweep of the mouse moves a near cloud about 40 px, and the horizon less', async ({
    page,
    open,
  }) => {
    await open();
    await page.evaluate(() => window.harness.clearWeather());
    await setLook(page, { quality: 'low', battery: true });
    await start(page, { moves: 0, size: [9, 9, 10] });
    await page.evaluate(() =>
      window.harness.stage.camera.setInsets({ top: 700, right: 0, bottom: 0, left: 0 }),
    );
    const pictureWith = async (x) => {
      await page.mouse.move(x, 450);
      for (let frame = 0; frame < 3; frame++) {
        await setLook(page, {});
        await page.evaluate(() => window.advance(400, 100));
      }
      return shoot(page);
    };
    const [left, right] = [await pictureWith(0), await pictureWith(1439)];
    /** The shift that lays some rows of one picture best over the other's. */
    const shiftOf = (rows) => {
      const points = rows.flatMap((y) => Array.from({ length: 300 }, (_, step) => [100 + step * 4, y]));
      const errors = Array.from({ length: 70 }, (_, shift) =>
        mean(points.map(([x, y]) => distance(left.at(x, y), right.at(x - shift, y)) ** 2)),
      );
      return errors.indexOf(Math.min(...errors));
    };
    expect(Math.abs(shiftOf([55, 70, 85]) - 42)).toBeLessThan(8);
    expect(Math.abs(shiftOf([410, 420, 430]) - 9)).toBeLessThan(4);
  });
});
