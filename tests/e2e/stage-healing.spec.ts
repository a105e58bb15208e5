import { Healing } from '../../src/core/healing';
import { luminance, ratio } from '../support/contrast';
import { cellsOn, expect, mean, quantile, setLook, shoot, start, TERRAINS, test } from './stage/page';

test.use({ viewport: { width: 640, height: 440 } });

const SMALL = { size: [9, 9, 16], moves: 22 };
const BESIDE_DIGIT = [0.16, -0.05, 0.3, 0.05];
const DIGIT = [-0.15, -0.2, 0.15, 0.18];

const act = (page, ...actions) =>
  page.evaluate((all) => all.forEach((one) => window.harness.act(one)), actions);
const mark = (cell, shown) => ({ kind: 'mark', cell, mark: shown });
const apart = (first, second) => Math.hypot(...first.map((value, channel) => value - second[channel]));

function colorOf(picture, cells) {
  const colors = cells.flatMap((cell) => picture.colors(cell, ...BESIDE_DIGIT));
  return [0, 1, 2].map((channel) => mean(colors.map((color) => color[channel])));
}

/**
 * Two rows of seven. The first cell is a sure mine, and `mine` is one of the two in the sixth column, which
 * nothing tells apart. With the scenery's clock stopped, equal pictures are equal to the pixel.
 */
async function coinToss(page, mine) {
  await setLook(page, { battery: true, reducedMotion: true });
  await start(page, { size: [7, 2, 2], moves: 0, layout: [0, mine] });
  await act(page, { kind: 'dig', cell: 3 }, { kind: 'dig', cell: 7 });
  return settled(page);
}

/** The picture once all that a move set going has come to rest. */
async function settled(page) {
  await page.evaluate(() => window.advance(2500, 250));
  await setLook(page, {});
  return shoot(page);
}

test('working, finished and opening ground differ in every terrain, also at low quality', async ({
  page,
  open,
}) => {
  await open();
  await setLook(page, { quality: 'low' });
  for (const terrain of TERRAINS) {
    await start(page, { terrain, ...SMALL });
    const [picture, cells] = [await shoot(page), await cellsOn(page)];
    const [working, finished, opening] = [Healing.working, Healing.finished, Healing.opening].map((wanted) =>
      colorOf(
        picture,
        cells.filter(({ healing }) => healing === wanted),
      ),
    );
    expect.soft(apart(working, finished), `${terrain}, finished`).toBeGreaterThan(25);
    expect
      .soft(Math.min(apart(opening, working), apart(opening, finished)), `${terrain}, opening`)
      .toBeGreaterThan(50);
  }
});

test('layouts with one view give one picture, with a right flag or a wrong one, played or resumed', async ({
  page,
  open,
}) => {
  await open();
  const pictures = [];
  for (const mine of [5, 12]) {
    await coinToss(page, mine);
    await act(page, mark(0, 'flag'), mark(5, 'flag'));
    pictures.push(await settled(page));
  }
  await page.evaluate(() => {
    const { bus, view } = window.harness;
    bus.emit('scene', { terrain: 'summer', seed: 3, blend: false });
    bus.emit('view', view(), []);
  });
  pictures.push(await shoot(page));
  expect(pictures.map((picture) => picture.differenceFrom(pictures[0]))).toEqual([0, 0, 0]);
});

test('a flag heals the ground within a second, and lifting it undoes that', async ({ page, open }) => {
  await open();
  const bare = await coinToss(page, 5);
  const neighbours = (await cellsOn(page)).filter(({ cell }) => [1, 7].includes(cell));
  await act(page, mark(0, 'flag'));
  await page.evaluate(() => window.advance(750, 250));
  const [soon, healed] = [await shoot(page, 250), await settled(page)];
  expect(apart(colorOf(healed, neighbours), colorOf(bare, neighbours))).toBeGreaterThan(25);
  expect(apart(colorOf(healed, neighbours), colorOf(soon, neighbours))).toBeLessThan(3);
  await act(page, mark(0, 'none'));
  expect((await settled(page)).differenceFrom(bare)).toBe(0);
});

test('a finished digit is quiet, unless it is pointed at, is a clue, or the look says otherwise', async ({
  page,
  open,
}) => {
  await open();
  const bare = await coinToss(page, 5);
  const digit = (await cellsOn(page)).find(({ cell }) => cell === 1);
  const inkIn = (picture) =>
    picture.colors(digit, ...DIGIT).filter(([red, , blue]) => blue > red + 150).length;
  const inkAfter = async (change) => {
    await page.evaluate(change);
    return inkIn(await settled(page)) / inkIn(bare);
  };
  expect(await inkAfter(() => window.harness.act({ kind: 'mark', cell: 0, mark: 'flag' }))).toBe(0);
  expect(await inkAfter(() => window.harness.stage.setFocus({ cell: 1, pressed: [] }))).toBeCloseTo(1, 1);
  expect(await inkAfter(() => window.harness.stage.setFocus({ cell: 8, pressed: [] }))).toBe(0);
  expect(await inkAfter(() => window.harness.stage.setOverlay({ clues: [1] }))).toBeCloseTo(1, 1);
  expect(await inkAfter(() => window.harness.stage.setOverlay({}))).toBe(0);
  expect(await inkAfter(() => window.harness.setLook({ quietDigits: false }))).toBeCloseTo(1, 1);
});

test('a loss burns what had healed near it, and the digits there can still be read', async ({
  page,
  open,
}) => {
  await open();
  await setLook(page, { battery: true, reducedMotion: true });
  await start(page, SMALL);
  const healed = await shoot(page);
  await page.evaluate(() => window.harness.lose());
  await page.evaluate(() => window.advance(2000, 250));
  const burnt = await settled(page);
  const finished = (await cellsOn(page)).filter(({ healing }) => healing === Healing.finished);
  const greenLost = (cell) => colorOf(healed, [cell])[1] - colorOf(burnt, [cell])[1];
  expect(finished.filter((cell) => greenLost(cell) > 40).length).toBeGreaterThan(2);
  for (const digit of finished) {
    const shades = burnt.colors(digit, -0.09, -0.14, 0.09, 0.12).map((color) => luminance(color));
    expect(ratio(quantile(shades, 0.12), quantile(shades, 0.88))).toBeGreaterThanOrEqual(3);
  }
});
