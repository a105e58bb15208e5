import { expect, shoot, start, TERRAINS, test } from './stage/page';

test.use({ viewport: { width: 360, height: 480 }, deviceScaleFactor: 1, hasTouch: true });

/** The frame at half size, which evens out how renderers differ in single pixels. */
async function halfSizeFrame(page) {
  const url = await page.evaluate(() => {
    window.advance(16);
    const source = document.querySelector('canvas');
    const size = { width: source.width / 2, height: source.height / 2 };
    const small = Object.assign(document.createElement('canvas'), size);
    small.getContext('2d').drawImage(source, 0, 0, size.width, size.height);
    return small.toDataURL();
  });
  return Buffer.from(url.split(',')[1], 'base64');
}

const TOLERANCE = { threshold: 0.05, maxDiffPixelRatio: 0.015 };

for (const terrain of TERRAINS) {
  test(`${terrain} looks as it did, in mid-game and won`, async ({ page, open }) => {
    await open();
    await start(page, { terrain, size: [12, 12, 20], moves: 16, seed: 5 });
    await shoot(page);
    await page.evaluate(async () => {
      await window.harness.settle();
      window.harness.stage.camera.restore({ x: 6.5, y: 7.5, tileWidth: 52, fitted: false });
    });
    await shoot(page);
    expect(await halfSizeFrame(page)).toMatchSnapshot(`${terrain}-playing.png`, TOLERANCE);

    await page.evaluate((id) => {
      const { bus, stage, view, win } = window.harness;
      win();
      // As a resumed game shows it: whole at once, with no fireworks.
      bus.emit('scene', { terrain: id, seed: 5, blend: false, hour: 'evening' });
      bus.emit('view', view(), []);
      stage.camera.restore({ x: 0, y: 0, tileWidth: 1, fitted: true });
    }, terrain);
    await shoot(page);
    expect(await halfSizeFrame(page)).toMatchSnapshot(`${terrain}-won.png`, TOLERANCE);
  });
}
