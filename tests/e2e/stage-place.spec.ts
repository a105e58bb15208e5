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
