import { countGl } from '../support/gl-counts.js';
import { expect, passFirstFrame, setLook, shoot, start, TERRAINS, test } from './stage/page';

test.use({ viewport: { width: 360, height: 740 } });

const EXTREME = { size: [30, 24, 180], moves: 120 };

/** The most draw calls and bytes in any of the next frames, and the programs linked in all of them. */
function busiestFrame(page, frames, ms = 16) {
  return page.evaluate(
    ([count, step]) => {
      const most = { draws: 0, bytes: 0, links: 0 };
      for (let frame = 0; frame < count; frame++) {
        Object.assign(window.glCounts, { draws: 0, bytes: 0, links: 0 });
        window.advance(step);
        for (const name of Object.keys(most)) most[name] = Math.max(most[name], window.glCounts[name]);
      }
      return most;
    },
    [frames, ms],
  );
}

test('draw calls and uploads keep to their budgets at any size, and play compiles nothing', async ({
  page,
  open,
}) => {
  await open(countGl);
  for (const [game, quality] of [
    [EXTREME, 'high'],
    [{ size: [100, 100, 2000], moves: 5 }, 'high'],
    [{ size: [5, 5, 8], moves: 2 }, 'best'],
  ]) {
    await setLook(page, { quality });
    await start(page, game);
    await page.evaluate(() => {
      // At the rim, with a cell outlined, every layer is in the picture.
      const { stage } = window.harness;
      stage.camera.zoomTo(3, 72);
      stage.setFocus({ cell: 3, pressed: [] });
      window.advance(750, 250);
    });
    const steady = await busiestFrame(page, 5);
    expect(steady.draws).toBeGreaterThan(6);
    expect(steady.draws).toBeLessThanOrEqual(16);
    expect(steady.bytes).toBeLessThanOrEqual(2000);
    await page.evaluate(() => {
      window.harness.stage.camera.zoomTo(window.harness.middle(), 72);
      window.harness.lose();
    });
    const peak = await busiestFrame(page, 10, 120);
    expect(peak.draws).toBeLessThanOrEqual(20);
    expect(peak.links).toBe(0);
  }
});

test('no frame is asked for while paused, hidden, or idle in the battery look', async ({ page, open }) => {
  await open();
  await setLook(page, { quality: 'low' });
  await start(page, {});
  const askedAfter = (change) =>
    page.evaluate(`(${change})(window.harness); window.advance(1500, 250); window.framesAsked()`);
  const hide = (hidden) => `() => {
    Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }`;
  expect(await askedAfter(() => {})).toBe(1);
  expect(await askedAfter(({ bus, view }) => bus.emit('view', view(true), []))).toBe(0);
  await page.evaluate(() => window.harness.stage.drawn());
  expect(await askedAfter(({ bus, view }) => bus.emit('view', view(), []))).toBe(1);
  expect(await askedAfter(hide(true))).toBe(0);
  expect(await askedAfter(hide(false))).toBe(1);
  expect(await askedAfter(({ setLook }) => setLook({ battery: true }))).toBe(0);
});

test('switching, blending and previewing terrains leaks nothing', async ({ page, open }) => {
  await open(countGl);
  await setLook(page, { quality: 'low' });
  const tour = async () => {
    for (const terrain of TERRAINS.slice(-3)) {
      await start(page, { terrain, blend: true });
      await page.evaluate(async () => {
        const timer = setInterval(() => window.advance(25), 25);
        await window.harness.stage.drawn();
        clearInterval(timer);
      });
    }
    await page.evaluate(() => window.advance(1500, 100));
    expect(await page.evaluate(() => window.harness.stage.preview('mars', 120, 80))).toMatch(
      /^data:image\/jpeg;.{2000}/,
    );
    return page.evaluate(() => ({ ...window.glCounts, draws: 0, bytes: 0 }));
  };
  const first = await tour();
  expect(await tour()).toEqual(first);
});

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 2 });

  test("a phone's textures keep to 32 MB, with the won island", async ({ page, open }) => {
    await open(countGl);
    await start(page, EXTREME);
    const megabytes = await page.evaluate(async () => {
      window.advance(32, 16);
      await window.harness.settle();
      window.harness.win();
      window.advance(32, 16);
      return window.glCounts.textureBytes / 2 ** 20;
    });
    expect(megabytes).toBeGreaterThan(28);
    expect(megabytes).toBeLessThan(32);
  });
});

test('no pixel is left undrawn as the block slides into view', async ({ page, open }) => {
  await page.setViewportSize({ width: 120, height: 120 });
  await open();
  for (const highContrast of [false, true]) {
    await setLook(page, { highContrast });
    await start(page, { terrain: 'neon', size: [30, 24, 180], moves: 0 });
    for (let y = 20; y <= 23.5; y += 0.5) {
      const state = { x: 15, y, tileWidth: 52, fitted: false };
      await page.evaluate((given) => window.harness.stage.camera.restore(given), state);
      expect(Math.max(...(await shoot(page)).at(0, 119))).toBeGreaterThan(0);
    }
  }
});

test('no land is drawn under a panel, and all of it once the panel has gone', async ({ page, open }) => {
  await open();
  await setLook(page, { quality: 'low', battery: true, reducedMotion: true });
  await start(page, {});
  const shootWith = async (hidden) => {
    const insets = { top: 0, right: 0, bottom: 290, left: 0, hidden };
    await page.evaluate((given) => window.harness.stage.camera.setInsets(given), insets);
    return shoot(page);
  };
  await shootWith();
  const whole = await shootWith();
  const covered = await shootWith([14, 456, 346, 726]);
  expect(covered.differenceFrom(whole, 480, 700)).toBeGreaterThan(0.8);
  for (const [x, y] of [
    [12, 600],
    [348, 600],
    [180, 454],
    [180, 728],
  ])
    expect(covered.at(x, y)).toEqual(whole.at(x, y));
  expect((await shootWith()).differenceFrom(whole)).toBe(0);
});

test('the canvases of a terrain, a preview, an island and the stage are shrunk on release', async ({
  page,
  open,
}) => {
  await open(() => {
    const create = document.createElement.bind(document);
    window.canvases = [];
    document.createElement = (tag) =>
      tag === 'canvas' ? window.canvases[window.canvases.push(create(tag)) - 1] : create(tag);
  });
  await setLook(page, { quality: 'low', battery: true });
  const held = () =>
    page.evaluate(() => window.canvases.filter(({ width, height }) => width + height > 0).length);
  await start(page, {});
  await page.evaluate(() => window.advance(16));
  const forOneTerrain = await held();
  await start(page, { terrain: 'mars' });
  await page.evaluate(async () => {
    const { stage, view } = window.harness;
    window.advance(16);
    await stage.preview('neon', 60, 40);
    await stage.drawRivalField(view(), new ImageData(60, 40));
    stage.releaseRivalField();
  });
  expect(await held()).toBe(forOneTerrain);
  await page.evaluate(() => window.harness.stage.destroy());
  expect(await held()).toBe(0);
});

test('the picture is the same after a preview, an island or new land, and after the context is lost twice', async ({
  page,
  open,
}) => {
  await open();
  await setLook(page, { battery: true, reducedMotion: true });
  await start(page, {});
  await passFirstFrame(page);
  const before = await shoot(page);
  // The pictures share programs with the one on the screen, and Summer's shares them all.
  for (const elsewhere of [
    'deliverLand()',
    "stage.preview('summer', 120, 80)",
    "stage.preview('neon', 120, 80)",
    'stage.drawRivalField(view(), new ImageData(120, 80))',
  ]) {
    await page.evaluate(`(({ stage, view, deliverLand }) => ${elsewhere})(window.harness)`);
    // A frame for which nothing about the scene is set again.
    await page.evaluate(() => window.harness.stage.setFocus({ cell: null, pressed: [] }));
    expect((await shoot(page)).differenceFrom(before)).toBe(0);
  }
  for (let loss = 0; loss < 2; loss++) {
    const changes = await page.evaluate(async () => {
      const { stage } = window.harness;
      const change = () =>
        new Promise((resolve) => stage.onContextChange((lost) => setTimeout(resolve, 0, lost)));
      const context = document
        .querySelector('canvas')
        .getContext('webgl2')
        .getExtension('WEBGL_lose_context');
      context.loseContext();
      const lost = await change();
      window.advance(16);
      context.restoreContext();
      return [lost, await change()];
    });
    expect(changes).toEqual([true, false]);
    expect((await shoot(page)).differenceFrom(before)).toBe(0);
  }
});

test('WebGL 1 draws the same picture, and no WebGL gives no stage', async ({ page, open }) => {
  const without = (kinds) => `{
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return ${kinds}.test(kind) ? null : getContext.call(this, kind, options);
    };
  }`;
  const pictures = [];
  for (const before of [[], [without(/webgl2/)]]) {
    await open(...before);
    await start(page, {});
    pictures.push(await shoot(page));
  }
  expect(await page.evaluate(() => document.querySelector('canvas').getContext('webgl') !== null)).toBe(true);
  expect(pictures[1].differenceFrom(pictures[0])).toBeLessThan(0.002);
  await open(without(/webgl/));
  expect(await page.evaluate(() => [window.harness.stage, document.querySelector('canvas')])).toEqual([
    null,
    null,
  ]);
});

test('the picture is the same at 30 and 144 Hz, and after eight hours', async ({ page, open }) => {
  await page.setViewportSize({ width: 240, height: 240 });
  const pictures = [];
  for (const [hours, hertz] of [
    [0, 30],
    [0, 144],
    [8, 60],
  ]) {
    await open();
    await start(page, { terrain: 'autumn', size: [9, 9, 10], moves: 0 });
    await page.evaluate(
      ([ms, step]) => {
        window.advance(ms);
        window.harness.setLook({});
        window.advance(16);
        window.advance(500, step);
      },
      [hours * 3_600_000, 1000 / hertz],
    );
    pictures.push([await shoot(page), await shoot(page)]);
  }
  const pace = ([first, second]) => second.differenceFrom(first);
  expect(pictures[1][0].differenceFrom(pictures[0][0])).toBeLessThan(0.004);
  expect(pace(pictures[0])).toBeGreaterThan(0.002);
  expect(pace(pictures[2]) / pace(pictures[0])).toBeGreaterThan(0.5);
  expect(pace(pictures[2]) / pace(pictures[0])).toBeLessThan(2);
});
