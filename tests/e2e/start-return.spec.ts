import { PNG } from 'pngjs';
import { Fingers } from './fingers';
import { expect, PHONE, QUICK } from './game';
import { test } from './static-host';

test.use(PHONE);

const linkTo = (terrain) => `#hour=noon&quality=low&skin=${terrain}`;

test.beforeEach(async ({ game, page }) => {
  const data = { ...QUICK, motion: 'reduced' };
  await game.store('settings', JSON.stringify({ format: 'iso-mines-settings', version: 1, data }));
  await page.addInitScript(() => {
    // A worker may take any time on a busy machine.
    const wait = setTimeout;
    window.setTimeout = (act, ms, ...rest) => wait(act, ms === 2000 ? 60_000 : ms, ...rest);
    const work = (window.work = { workers: 0, sprites: 0, contexts: new Set() });
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        // The land's worker and the solver's are not modules.
        if (given[1]?.type === 'module') work.workers++;
      }
    };
    // oxlint-disable-next-line typescript/unbound-method
    const [{ clip }, { getContext }] = [CanvasRenderingContext2D.prototype, HTMLCanvasElement.prototype];
    CanvasRenderingContext2D.prototype.clip = function (...path) {
      work.sprites++;
      clip.apply(this, path);
    };
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      if (kind.includes('webgl')) work.contexts.add(this);
      return getContext.call(this, kind, ...rest);
    };
  });
});

/** What the page has done by its first frame: painters started, sprites painted and WebGL contexts opened. */
async function visit(page, address) {
  await page.goto('about:blank');
  await page.goto(address);
  return page.evaluate(() =>
    window.isoMines.ready.then(() => ({ ...window.work, contexts: window.work.contexts.size })),
  );
}

const keptVersion = (page) =>
  page.evaluate(async () => {
    const kept = navigator.serviceWorker.controller && (await caches.match('painted'));
    return kept ? JSON.parse(kept.headers.get('x-painted')).version : null;
  });

const BY_WORKER = { workers: 1, sprites: 0, contexts: 1 };
const FROM_CACHE = { workers: 0, sprites: 0, contexts: 1 };

test('a return paints nothing and shows the same field, until its terrain changes or its copy is damaged', async ({
  game,
  page,
  host,
}) => {
  /** Of turf, plants, a pool and digits. */
  async function picture() {
    await expect(page.locator('#loading')).toHaveCount(0);
    await game.still();
    await page.addStyleTag({ content: '#ui { opacity: 0 }' });
    const { x, y } = await game.locate(4, 4);
    const clip = { x: x - 120, y: y - 60, width: 240, height: 120 };
    return PNG.sync.read(await page.screenshot({ clip })).data;
  }
  const summer = host.url + linkTo('summer');
  expect(await visit(page, `${summer}&level=beginner&seed=5`)).toEqual(BY_WORKER);
  await game.send('dig', 4, 4);
  await expect.poll(() => keptVersion(page)).not.toBeNull();
  const version = await keptVersion(page);
  expect(await visit(page, summer)).toEqual(FROM_CACHE);
  expect(await game.phase()).toBe('playing');
  const kept = await picture();

  await page.evaluate(async () => {
    const cache = await caches.open('iso-mines painted');
    await cache.put('painted', new Response('cut short', await cache.match('painted')));
  });
  expect(await visit(page, summer)).toEqual(BY_WORKER);
  const painted = await picture();
  const difference = painted.reduce((sum, value, place) => sum + Math.abs(value - kept[place]), 0);
  expect(difference / painted.length).toBeLessThan(0.1);

  const mars = host.url + linkTo('mars');
  expect(await visit(page, mars)).toEqual(BY_WORKER);
  await expect.poll(() => keptVersion(page)).not.toBe(version);
  expect(await visit(page, mars)).toEqual(FROM_CACHE);
});

test('a return without WebGL plays on the plain grid', async ({ game, page, host }) => {
  await visit(page, host.url);
  await expect.poll(() => keptVersion(page)).not.toBeNull();
  await game.withoutWebGl();
  await visit(page, host.url);
  await expect(page.locator('.plain-grid')).toBeVisible();
  await expect(page.locator('head canvas')).toHaveCount(0);
});

test('a tap on the loading picture is no move in the saved game, however late the page hears of it', async ({
  game,
  page,
  host,
}) => {
  await visit(page, `${host.url}#level=beginner&seed=5`);
  const [mine] = (await game.begin()).mines;
  await game.still();
  const place = await game.locate(...mine);
  const moves = await game.moves();
  // Without frames, the start stops with the HUD and the field in place under the picture.
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    const held = [];
    window.requestAnimationFrame = (callback) => held.push(callback);
    window.releaseFrames = () => {
      window.requestAnimationFrame = request;
      for (const callback of held) request(callback);
    };
  });
  await page.reload();
  await expect(game.button('Restart')).toBeAttached();
  await expect(page.locator('.has-saved-game #loading')).toBeVisible();
  const face = await game.button('Restart').boundingBox();
  const fingers = await Fingers.on(game);
  const earlyTap = async (point, at) => {
    fingers.time = at;
    await fingers.do([0, 'Start', point], [40, 'End']);
  };
  const points = [place, { x: face.x + 20, y: face.y + 20 }];
  const before = Date.now();
  for (const point of points) await earlyTap(point, Date.now());
  await page.waitForTimeout(100);
  await page.evaluate(() => window.releaseFrames());
  await game.ready();
  for (const point of points) await earlyTap(point, before);
  await game.still();
  expect([await game.phase(), await game.moves()]).toEqual(['playing', moves]);

  fingers.time = Date.now();
  await fingers.tap(...mine);
  await game.until('lost');
});
