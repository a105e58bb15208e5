import { expect, passFirstFrame, setLook, shoot, start, test } from './stage/page';

test.use({ viewport: { width: 480, height: 360 }, deviceScaleFactor: 1 });

const GAME = { size: [9, 9, 10], moves: 3 };
const settle = (page) => page.evaluate(() => window.harness.settle());
const win = (page) => page.evaluate(() => window.harness.win());
/** Shows a view as a resume or a replay does: in a new scene, with no events. */
const resume = (page, changes = {}) =>
  page.evaluate((changed) => {
    const { bus, view } = window.harness;
    bus.emit('scene', { terrain: 'summer', seed: 3, blend: false });
    bus.emit('view', { ...view(), ...changed }, []);
  }, changes);

test('a victory makes a place in a wave, which comes back at once and goes when the game is turned back', async ({
  page,
  open,
}) => {
  await open();
  // The scenery stands still, so that only the victory changes the picture.
  await setLook(page, { battery: true });
  await start(page, GAME);
  await shoot(page);
  await settle(page);
  await shoot(page);
  await page.evaluate(() => {
    // oxlint-disable-next-line typescript/unbound-method
    const { linkProgram } = WebGL2RenderingContext.prototype;
    window.links = 0;
    WebGL2RenderingContext.prototype.linkProgram = function (program) {
      window.links++;
      linkProgram.call(this, program);
    };
  });
  await win(page);
  const first = await shoot(page);
  await page.evaluate(() => window.advance(12000, 250));
  expect(await page.evaluate(() => [window.links, window.framesAsked()])).toEqual([0, 0]);
  await page.evaluate(() => window.harness.stage.setOverlay({}));
  const grown = await shoot(page);
  expect(grown.differenceFrom(first)).toBeGreaterThan(0.08);

  await resume(page);
  expect((await shoot(page)).differenceFrom(grown)).toBeLessThan(0.01);
  await resume(page, { phase: 'playing' });
  expect((await shoot(page)).differenceFrom(grown)).toBeGreaterThan(0.08);
});

test('the island’s map is drawn once for a victory, and again only when the sun moves', async ({
  page,
  open,
}) => {
  await open();
  await start(page, GAME);
  await shoot(page);
  await settle(page);
  await shoot(page);
  await page.evaluate(() => {
    // oxlint-disable-next-line typescript/unbound-method
    const { blendFunc } = WebGL2RenderingContext.prototype;
    window.maps = 0;
    // Nothing else is blended so.
    WebGL2RenderingContext.prototype.blendFunc = function (source, target) {
      if (target === this.ONE_MINUS_SRC_COLOR) window.maps++;
      blendFunc.call(this, source, target);
    };
  });
  await win(page);
  const counts = await page.evaluate(() => {
    const { stage } = window.harness;
    const panel = { top: 0, right: 0, bottom: 100, left: 0, hidden: [0, 260, 480, 360] };
    const acts = [() => {}, () => stage.camera.setInsets(panel), () => stage.glideToHour('dusk', 0)];
    return acts.map((act) => (act(), window.advance(2000, 500), window.maps));
  });
  expect(counts).toEqual([1, 1, 2]);
});

test('reduced motion has the place at once, and high contrast keeps the plain field', async ({
  page,
  open,
}) => {
  await open();
  await setLook(page, { battery: true });
  await start(page, GAME);
  await shoot(page);
  await settle(page);
  await win(page);
  /** How much the first frame of a victory differs from the finished place. */
  const leftToRise = async (reducedMotion) => {
    await setLook(page, { reducedMotion });
    await resume(page);
    const finished = await shoot(page);
    await page.evaluate(() =>
      window.harness.bus.emit('view', window.harness.view(), [{ type: 'won', planted: [] }]),
    );
    return (await shoot(page)).differenceFrom(finished);
  };
  expect(await leftToRise(false)).toBeGreaterThan(0.08);
  expect(await leftToRise(true)).toBeLessThan(0.02);

  await setLook(page, { highContrast: true });
  await resume(page);
  await shoot(page);
  await settle(page);
  await resume(page);
  const won = await shoot(page);
  await resume(page, { phase: 'playing' });
  expect((await shoot(page)).differenceFrom(won)).toBeLessThan(0.01);
});

test('a photograph is of the whole island, whatever the camera and the quality, and leaves the screen alone', async ({
  page,
  open,
}) => {
  await open();
  await setLook(page, { battery: true, reducedMotion: true });
  await start(page, GAME);
  await win(page);
  const photograph = () =>
    page.evaluate(async () => {
      const canvas = await window.harness.stage.photograph(320, 240);
      return [canvas.width, canvas.height, canvas.toDataURL()];
    });
  const fitted = await photograph();
  expect(fitted.slice(0, 2)).toEqual([320, 240]);
  expect(fitted[2].length).toBeGreaterThan(50_000);

  await setLook(page, { quality: 'low' });
  await resume(page);
  await page.evaluate(() => window.harness.stage.camera.zoomTo(10, 150));
  await passFirstFrame(page);
  const before = await shoot(page);
  expect((await photograph())[2] === fitted[2]).toBe(true);
  await page.evaluate(() => window.harness.stage.setOverlay({}));
  expect((await shoot(page)).differenceFrom(before)).toBe(0);
});
