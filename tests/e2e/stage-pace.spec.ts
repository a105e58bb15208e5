import { countGl } from '../support/gl-counts.js';
import { expect, setLook, shoot, start, test } from './stage/page';

test.use({ viewport: { width: 80, height: 80 }, deviceScaleFactor: 2 });

const SMALL = { size: [9, 9, 10], moves: 1 };

/** Plays `ms` on a device where a frame takes `drawn` ms, or `blank` if nothing is drawn. Counts those drawn. */
const framesIn = (page, ms, drawn = 1000 / 60, blank = drawn) =>
  page.evaluate(
    (times) => {
      let frames = 0;
      for (let [spent, step] = [0, times.blank]; spent < times.ms - 1; ) {
        const { draws } = window.glCounts;
        window.advance(step);
        spent += step;
        frames += Number(window.glCounts.draws > draws);
        step = window.glCounts.draws > draws ? times.drawn : times.blank;
      }
      return frames;
    },
    { ms, drawn, blank },
  );

test('a field left alone gets 30 frames a second and wakes at once; the battery look draws only changes', async ({
  page,
  open,
}) => {
  await open(countGl);
  await start(page, SMALL);
  const rest = () => page.evaluate(() => window.advance(6000, 1000));
  for (const quality of ['low', 'medium', 'auto', 'high']) {
    await setLook(page, { quality });
    await rest();
    expect(await framesIn(page, 500)).toBe(15);
    await page.evaluate(() => window.harness.stage.camera.fling(300, 0));
    expect(await framesIn(page, 250)).toBe(15);
  }
  await rest();
  await page.mouse.move(50, 50);
  expect(await framesIn(page, 250)).toBe(15);

  await setLook(page, { reducedMotion: true });
  await page.evaluate(() => window.harness.stage.setDrift(true));
  await rest();
  expect(await framesIn(page, 250)).toBe(15);

  await setLook(page, { battery: true });
  await rest();
  expect(await framesIn(page, 500)).toBe(0);
  await page.evaluate(() => window.harness.stage.camera.panBy(1, 0));
  expect(await framesIn(page, 500)).toBe(1);
});

test('automatic quality follows the device, and not a cap, a pause or a hidden page; it bakes nothing', async ({
  page,
  open,
}) => {
  await open(countGl);
  await setLook(page, { quality: 'auto' });
  await start(page, SMALL);
  await page.evaluate(() => window.harness.stage.setDrift(true));
  await framesIn(page, 100);
  const chosen = () =>
    page.evaluate(() => [window.harness.stage.info().quality, document.querySelector('canvas').width]);
  const made = () => page.evaluate(() => [window.glCounts.links, window.glCounts.textureBytes]);
  const before = await made();

  await page.evaluate(() => {
    const { bus, view } = window.harness;
    for (let turn = 0; turn < 60; turn++) {
      if (turn < 30) bus.emit('view', view(turn % 2 === 0), []);
      else document.dispatchEvent(new Event('visibilitychange'));
      window.advance(900);
    }
  });
  await framesIn(page, 3500, 1000 / 30);
  expect(await chosen()).toEqual(['high', 160]);
  await framesIn(page, 6000, 100, 1000 / 60);
  expect(await chosen()).toEqual(['low', 90]);
  expect(await made()).toEqual(before);
  await framesIn(page, 11_000);
  expect(await chosen()).toEqual(['medium', 120]);
  await setLook(page, { quality: 'high' });
  await framesIn(page, 3000, 100, 1000 / 60);
  expect(await chosen()).toEqual(['high', 160]);
});

for (const [device, hasTouch, reached] of [
  ['a desktop', false, 'best'],
  ['a phone', true, 'high'],
]) {
  test.describe(() => {
    test.use({ hasTouch });
    test(`after smooth seconds, automatic quality on ${device} is ${reached}`, async ({ page, open }) => {
      await open(countGl);
      await setLook(page, { quality: 'auto' });
      await start(page, SMALL);
      await page.evaluate(() => window.harness.stage.setDrift(true));
      const chosenAfter = async (ms) => {
        await framesIn(page, ms);
        return page.evaluate(() => window.harness.stage.info().quality);
      };
      expect([await chosenAfter(3000), await chosenAfter(6000)]).toEqual(['high', reached]);
    });
  });
}

test('the old terrain lives on while the next is prepared, and a foreseen one needs no compiling', async ({
  page,
  open,
}) => {
  await open(countGl);
  await setLook(page, { battery: true, reducedMotion: true });
  const links = () => page.evaluate(() => window.glCounts.links);
  const settled = async () => {
    await page.evaluate(async () => {
      const timer = setInterval(() => window.advance(100));
      await window.harness.stage.drawn();
      clearInterval(timer);
      window.advance(1500, 100);
      window.harness.setLook({});
    });
    return shoot(page);
  };
  await start(page, SMALL);
  const summer = await settled();
  const bytes = await page.evaluate(() => window.glCounts.textureBytes);

  // All in one task, so that no step of the preparation can have run.
  const meanwhile = await page.evaluate((game) => {
    const before = window.glCounts.links;
    window.harness.start({ ...game, terrain: 'neon', blend: true });
    window.advance(1500, 100);
    return [window.glCounts.links - before, window.glCounts.textureBytes];
  }, SMALL);
  // The one program is the fade's.
  expect(meanwhile).toEqual([1, bytes]);
  expect((await settled()).differenceFrom(summer)).toBeGreaterThan(0.9);

  const unprepared = await links();
  await page.evaluate(() => window.harness.stage.prepare('mars'));
  await setLook(page, {});
  await shoot(page);
  await expect.poll(links).toBeGreaterThan(unprepared);
  const prepared = await links();
  expect(await page.evaluate(() => window.glCounts.textureBytes)).toBe(bytes);
  await start(page, { ...SMALL, terrain: 'mars', blend: true });
  const blended = await settled();
  expect(await links()).toBe(prepared);

  await open();
  await setLook(page, { battery: true, reducedMotion: true });
  await start(page, { ...SMALL, terrain: 'mars' });
  expect((await settled()).differenceFrom(blended)).toBe(0);
});

test('the first frame compiles only what it shows, and the next ones the rest', async ({ page, open }) => {
  await open(countGl);
  await start(page, { size: [30, 24, 180], moves: 0 });
  const linksAfter = (ms) => page.evaluate((time) => window.advance(time, 16) ?? window.glCounts.links, ms);
  const first = await linksAfter(16);
  expect(await linksAfter(16)).toBeGreaterThanOrEqual(first + 4);
});

test.describe('on a touch device', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a 120 Hz display gets 60 frames a second', async ({ page, open }) => {
    await open(countGl);
    await start(page, SMALL);
    await framesIn(page, 100, 1000 / 120);
    expect(await framesIn(page, 500, 1000 / 120)).toBe(30);
  });
});
