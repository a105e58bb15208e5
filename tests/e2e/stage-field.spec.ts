import { Tile } from '../../src/core/view';
import { luminance } from '../support/contrast';
import { cellsOn, expect, mean, setLook, shoot, start, test } from './stage/page';

test.use({ viewport: { width: 400, height: 400 } });

/** The battery look stops the scenery's clock, so that only what a test does changes the picture. */
const STILL = { battery: true };
const lookAt = (page, x, y, tileWidth) =>
  page.evaluate((state) => window.harness.stage.camera.restore(state), { x, y, tileWidth, fitted: false });

test('the backdrop leaves no hole round the field, at any corner and in either projection', async ({
  page,
  open,
}) => {
  await open();
  for (const projection of ['iso', 'overhead']) {
    await setLook(page, { projection, quality: 'low' });
    await start(page, { terrain: 'winter', size: [9, 9, 10], moves: 0 });
    for (const corner of [0, 1, 2, 3]) {
      await lookAt(page, corner & 1 ? 8 : 1, corner & 2 ? 8 : 1, 70);
      const { bytes } = await shoot(page);
      // What no layer draws is black, and nothing in Winter is.
      const holes = bytes.filter((_, at) => at % 4 === 0 && bytes[at] + bytes[at + 1] + bytes[at + 2] === 0);
      expect(holes.length, `${projection}, corner ${corner}`).toBe(0);
    }
  }
});

test('grass parts round the pointer, and nowhere else', async ({ page, open }) => {
  await open();
  await setLook(page, STILL);
  await start(page, { size: [9, 9, 10], moves: 0 });
  await lookAt(page, 4.5, 4.5, 100);
  const [still, cells] = [await shoot(page), await cellsOn(page)];
  await page.evaluate(() => window.harness.stage.setFocus({ cell: 40, pressed: [] }));
  const parted = await shoot(page);
  // The outline's fill lightens every pixel alike; blades that lean change them both ways.
  const darkened = (wanted) => {
    const place = cells.find(({ cell }) => cell === wanted);
    const [before, after] = [still, parted].map((picture) => picture.colors(place, -0.2, -0.08, 0.2, 0.08));
    return mean(before.map(([, green], pixel) => after[pixel][1] < green - 10));
  };
  expect(darkened(41)).toBeGreaterThan(0.03);
  expect(darkened(20)).toBe(0);
});

test('shadows fall away from the hour’s sun', async ({ page, open }) => {
  await open();
  const leftOverRight = async (hour) => {
    await start(page, { size: [5, 5, 1], moves: 0, layout: [12], hour });
    // A wrong flag in a corner keeps the game from being won.
    await page.evaluate(() => {
      const { act, bus, view } = window.harness;
      act({ kind: 'mark', cell: 12, mark: 'flag' }, false);
      act({ kind: 'mark', cell: 0, mark: 'flag' }, false);
      act({ kind: 'dig', cell: 24 }, false);
      bus.emit('view', view(), []);
      window.advance(1500, 250);
    });
    const picture = await shoot(page);
    const flag = (await cellsOn(page)).find(({ cell, tile }) => cell === 12 && tile === Tile.flag);
    const shade = (from) =>
      mean(picture.colors(flag, from, 0.17, from + 0.1, 0.24).map((color) => luminance(color)));
    return shade(-0.38) / shade(0.28);
  };
  expect(await leftOverRight('dawn')).toBeGreaterThan(1.2);
  expect(await leftOverRight('evening')).toBeLessThan(1 / 1.2);
});

test('at the best quality Neon’s light spills onto the dark, in WebGL 1 as well', async ({ page, open }) => {
  await open(() => {
    const { prototype } = HTMLCanvasElement;
    // oxlint-disable-next-line typescript/unbound-method
    const { getContext } = prototype;
    prototype.getContext = function (kind, options) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, options);
    };
  });
  const blueBesideDigits = async (quality) => {
    await setLook(page, { quality });
    await start(page, { terrain: 'neon', size: [9, 9, 16], moves: 1 });
    // The glow comes once its programs have been compiled.
    await page.evaluate(() => window.advance(48, 16));
    const picture = await shoot(page);
    const digits = (await cellsOn(page)).filter(({ tile }) => tile >= 1 && tile <= 8);
    return mean(
      digits.flatMap((digit) => picture.colors(digit, 0.2, -0.04, 0.3, 0.04)).map(([, , blue]) => blue),
    );
  };
  const high = await blueBesideDigits('high');
  await expect.poll(() => blueBesideDigits('best')).toBeGreaterThan(high + 5);
});
