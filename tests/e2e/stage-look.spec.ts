import { Healing } from '../../src/core/healing';
import { HOURS } from '../../src/core/hours';
import { Tile } from '../../src/core/view';
import { luminance, ratio, VISIONS } from '../support/contrast';
import {
  cellsOn,
  expect,
  mean,
  Picture,
  quantile,
  setLook,
  shoot,
  start,
  TERRAINS,
  test,
} from './stage/page';

test.use({ viewport: { width: 900, height: 620 } });

const FACE = [-0.2, -0.1, 0.2, 0.1];
const DIGIT = [-0.13, -0.19, 0.13, 0.17];
const QUIET_DIGIT = [-0.09, -0.14, 0.09, 0.12];
/** Both lie on the flag's own turf, so that open ground behind the cloth cannot pass for it. */
const CLOTH = [-0.15, -0.19, 0.08, -0.05];
const BESIDE_POLE = [0, 0.02, 0.16, 0.14];
const SMALL = { size: [9, 9, 16], moves: 22 };
const isDigit = ({ tile }) => tile >= 1 && tile <= 8;
const brightness = (picture, cells) =>
  mean(cells.flatMap((cell) => picture.colors(cell, ...FACE)).map((color) => luminance(color)));

/** The ground to the left and right of a digit. */
const BESIDE_DIGIT = [
  [-0.3, -0.06, -0.18, 0.06],
  [0.18, -0.06, 0.3, 0.06],
];

function expectFloors(picture, cells, hour) {
  const [closed, flags] = [Tile.closed, Tile.flag].map((wanted) =>
    cells.filter(({ tile }) => tile === wanted),
  );
  const [working, finished] = [Healing.working, Healing.finished].map((wanted) =>
    cells.filter(({ healing }) => healing === wanted),
  );
  expect(Math.min(closed.length, flags.length, working.length, finished.length)).toBeGreaterThan(2);

  for (const vision of Object.keys(VISIONS)) {
    const floor = (value, name, least) => {
      expect.soft(value, `${name}, ${vision}, ${hour}`).toBeGreaterThanOrEqual(least);
    };
    const shades = (cell, box) => picture.colors(cell, ...box).map((color) => luminance(color, vision));
    const groundOf = (group) =>
      mean(group.flatMap((cell) => BESIDE_DIGIT.flatMap((box) => shades(cell, box))));
    const turf = mean(closed.flatMap((cell) => shades(cell, FACE)));
    floor(ratio(turf, groundOf(working)), 'closed against working', 3);
    floor(ratio(turf, groundOf(finished)), 'closed against finished', 3);
    const inkOf = (digit, box) =>
      ratio(quantile(shades(digit, box), 0.12), quantile(shades(digit, box), 0.88));
    floor(Math.min(...working.map((digit) => inkOf(digit, DIGIT))), 'bold digits', 4.5);
    floor(Math.min(...finished.map((digit) => inkOf(digit, QUIET_DIGIT))), 'quiet digits', 3);
    const areas = flags.map((flag) => {
      const ground = mean(shades(flag, BESIDE_POLE));
      return mean(shades(flag, CLOTH).map((value) => ratio(value, ground) >= 3));
    });
    floor(Math.min(...areas), 'the share of a flag at 3:1', 0.1);
  }
}

for (const terrain of [...TERRAINS, 'high contrast']) {
  test(`${terrain} keeps the contrast floors at every hour, and nothing covers a digit`, async ({
    page,
    open,
  }) => {
    await open();
    await setLook(page, { highContrast: terrain === 'high contrast' });
    const pictures = {};
    for (const hour of HOURS) {
      await start(page, { terrain, hour, ...SMALL });
      pictures[hour] = await shoot(page);
      expectFloors(pictures[hour], await cellsOn(page), hour);
    }

    // The heart of each stroke keeps its colour through weather, wildlife, dirt and smoke.
    const { noon, dusk } = pictures;
    const digits = (await cellsOn(page)).filter(isDigit);
    const floor = mean(
      digits.flatMap((digit) => noon.colors(digit, ...BESIDE_DIGIT[0])).map((color) => luminance(color)),
    );
    // Unlike snow that reaches behind a digit, ink is the same at any hour.
    const isInk = (x, y) =>
      ratio(luminance(noon.at(x, y)), floor) > 3 && String(noon.at(x, y)) === String(dusk.at(x, y));
    const isHeart = ([x, y]) => [-1, 0, 1].every((dx) => [-1, 0, 1].every((dy) => isInk(x + dx, y + dy)));
    const hearts = digits.flatMap((digit) => Picture.points(digit, -0.08, -0.15, 0.08, 0.13).filter(isHeart));
    expect(hearts.length).toBeGreaterThan(5 * digits.length);
    await setLook(page, { reducedMotion: true });
    const calm = await shoot(page);
    await page.evaluate(() => window.harness.lose());
    for (const ms of [100, 250, 250]) {
      const later = await shoot(page, ms);
      const changed = hearts.filter(([x, y]) =>
        later.at(x, y).some((byte, channel) => Math.abs(byte - calm.at(x, y)[channel]) > 12),
      );
      expect(changed.length).toBe(0);
    }
  });
}

test('the ground moves in the wind, and is brighter towards the sun', async ({ page, open }) => {
  await open();
  await start(page, { moves: 0, size: [9, 9, 10] });
  const cells = await cellsOn(page);
  const pictures = [await shoot(page), await shoot(page, 400)];
  const swaying = cells.filter((cell) => {
    const [before, after] = pictures.map((picture) =>
      picture.colors(cell, ...FACE).map(([, green]) => green),
    );
    // A change of light moves every pixel alike; blades that lean move them apart.
    const changes = before.map((green, place) => after[place] - green);
    return quantile(changes, 0.9) - quantile(changes, 0.1) > 8;
  });
  expect(swaying.length).toBeGreaterThan(cells.length * 0.6);

  // Over several minutes, so that cloud shadows average out.
  const gains = [];
  for (let sample = 0; sample < 6; sample++) {
    const picture = await shoot(page, 47_000);
    const half = (sign) => cells.filter(({ x, y }) => sign * (x + y - cells[40].x - cells[40].y) > 80);
    gains.push(brightness(picture, half(-1)) / brightness(picture, half(1)));
  }
  expect(mean(gains)).toBeGreaterThan(1.08);
});

test('clouds shift with the mouse, but not under reduced motion', async ({ page, open }) => {
  await open();
  await start(page, { moves: 0 });
  // The battery look stops the scenery's clock, so that only the mouse moves anything.
  const skyWith = async (x, look) => {
    await page.mouse.move(x, 300);
    await setLook(page, { battery: true, ...look });
    await page.evaluate(() => window.advance(400, 100));
    await setLook(page, {});
    return shoot(page, 200);
  };
  expect((await skyWith(20)).differenceFrom(await skyWith(880), 0, 160)).toBeGreaterThan(0.03);
  const calm = { reducedMotion: true };
  expect((await skyWith(20, calm)).differenceFrom(await skyWith(880, calm))).toBe(0);
});

test('heat haze bends the desert’s horizon, but not under reduced motion', async ({ page, open }) => {
  await open();
  const shimmer = async (reducedMotion) => {
    await setLook(page, { reducedMotion });
    await start(page, { terrain: 'desert', size: [9, 9, 10], moves: 0 });
    await page.evaluate(() => {
      // Small, and out of the way.
      window.harness.stage.camera.setInsets({ top: 500, right: 0, bottom: 0, left: 0 });
      window.advance(3000, 250);
    });
    return (await shoot(page)).differenceFrom(await shoot(page, 240), 275, 310);
  };
  expect(await shimmer(false)).toBeGreaterThan(0.012);
  // A few grains of blown sand.
  expect(await shimmer(true)).toBeLessThan(0.003);
});

test('every digit of a cascade is there in its first frame', async ({ page, open }) => {
  await open();
  await start(page, { moves: 0 });
  await shoot(page);
  await page.evaluate(() => window.harness.act({ kind: 'dig', cell: window.harness.middle() }));
  const picture = await shoot(page);
  const digits = (await cellsOn(page)).filter(isDigit);
  const outlined = digits.filter((digit) =>
    picture.colors(digit, ...DIGIT).some((color) => luminance(color) > 0.8),
  );
  expect(digits.length).toBeGreaterThan(40);
  expect(outlined.length).toBe(digits.length);
});

test('a blast flashes and shakes, and under reduced motion does neither', async ({ page, open }) => {
  await open();
  const blast = async (look) => {
    await setLook(page, { battery: true, ...look });
    await start(page, SMALL);
    const before = await shoot(page, 1000);
    const cells = (await cellsOn(page)).filter(({ tile }) => tile === Tile.closed);
    await page.evaluate(() => window.harness.lose());
    const after = await shoot(page);
    return {
      flash: brightness(after, cells) / brightness(before, cells),
      rim: after.differenceFrom(before, 520, 620),
    };
  };
  const full = await blast({});
  expect(full.flash).toBeGreaterThan(1.3);
  expect(full.rim).toBeGreaterThan(0.2);
  expect(await blast({ reducedMotion: true })).toEqual({ flash: expect.closeTo(1, 1), rim: 0 });
});

test('in every terrain, each cell in the pool of light is lighter than the dark', async ({ page, open }) => {
  await open();
  await setLook(page, { quality: 'low' });
  for (const terrain of TERRAINS) {
    await start(page, { terrain, night: true, moves: 12 });
    const [night, cells] = [await shoot(page), await cellsOn(page)];
    const shades = (wanted) =>
      cells.filter(({ tile }) => tile === wanted).map((cell) => brightness(night, [cell]));
    const dark = mean(shades(Tile.hidden));
    expect.soft(quantile(shades(0), 0) / dark, `${terrain}, open`).toBeGreaterThan(1.1);
    expect.soft(quantile(shades(Tile.closed), 0) / dark, `${terrain}, closed`).toBeGreaterThan(3);
  }
});

test('night lights what can be seen, darkens the rest, and lifts at the end', async ({ page, open }) => {
  await open();
  await start(page, { terrain: 'winter', night: true, moves: 12 });
  const night = await shoot(page);
  const cells = await cellsOn(page);
  const [dark, lit] = [Tile.hidden, Tile.closed].map((wanted) => cells.filter(({ tile }) => tile === wanted));
  expect(ratio(brightness(night, lit), brightness(night, dark))).toBeGreaterThan(3);
  await page.evaluate(() => {
    window.harness.win();
    window.advance(1000, 250);
  });
  expect(brightness(await shoot(page), dark)).toBeGreaterThan(3 * brightness(night, dark));
});

test('a pause shows the same picture whatever has been dug', async ({ page, open }) => {
  await open();
  await setLook(page, { battery: true });
  const pausedAfter = async (moves) => {
    await start(page, { moves });
    await shoot(page);
    await page.evaluate(() => {
      const { act, bus, frontier, isMined, stage, view } = window.harness;
      stage.setOverlay({ safe: [frontier()[0]], clues: [frontier()[1]] });
      act({ kind: 'dig', cell: frontier().find((cell) => !isMined(cell)) });
      window.advance(50);
      bus.emit('view', view(true), []);
    });
    return shoot(page);
  };
  await pausedAfter(3);
  expect((await pausedAfter(5)).differenceFrom(await pausedAfter(40))).toBeLessThan(0.0005);
});

test('each of the overlay’s markers has its own shape in grey', async ({ page, open }) => {
  await open();
  await setLook(page, { battery: true });
  await start(page, { moves: 0, size: [9, 9, 10] });
  const place = (await cellsOn(page))[40];
  const shapes = [];
  const probabilities = Array.from({ length: 81 }, (_, cell) => (cell === 40 ? 0.25 : -1));
  for (const overlay of [{}, { safe: [40] }, { mines: [40] }, { guess: 40 }, { probabilities }]) {
    await page.evaluate((shown) => window.harness.stage.setOverlay(shown), overlay);
    shapes.push((await shoot(page)).colors(place, ...DIGIT).map((color) => luminance(color) < 0.03));
  }
  for (const [place, shape] of shapes.entries()) {
    for (const other of shapes.slice(0, place))
      expect(mean(shape.map((dark, pixel) => dark !== other[pixel]))).toBeGreaterThan(0.05);
  }
});
