import { countGl } from '../support/gl-counts.js';
import { expect, test } from './game';
import { TERRAINS } from './stage/page';

test.use({ viewport: { width: 240, height: 320 } });

/** A won island's textures and programs come in their own time, and must be there in both counts. */
const isPlaceReady = (terrain) =>
  performance
    .getEntriesByType('mark')
    .filter(({ name }) => name.startsWith('place ready'))
    .at(-1)?.name === `place ready: ${terrain}`;

test('a hundred games through the terrains leave the heap, the page and the GPU as they were', async ({
  game,
  page,
}) => {
  test.setTimeout(300_000);
  await page.addInitScript(countGl);
  await game.open('size=9x9x16&noguess=0', { muted: false });
  await game.press('x');
  const tab = await page.context().newCDPSession(page);
  const drawn = () => page.evaluate(() => window.glCounts.draws);

  /** The battery look stops drawing when the last wave or fade is over. */
  async function rest() {
    for (let last = -1; last !== (last = await drawn()); ) await game.still();
  }

  async function restart() {
    await game.press('r');
    await game.until('ready');
  }

  /** Wins and losses by turns, each drawn once, with a change of terrain before each of some runs of them. */
  async function play(terrains, each) {
    for (const terrain of terrains) {
      await game.follow(`skin=${terrain}`);
      for (let count = 0; count < each; count++) {
        await restart();
        await (count % 2 ? game.win() : game.lose());
        if (count === 1) await page.waitForFunction(isPlaceReady, terrain);
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
    }
    // An island's map is on the GPU only once the island has been drawn, which a hasty restart prevents.
    await restart();
    await game.win();
    await rest();
    await restart();
    await rest();
  }

  async function heap() {
    await tab.send('HeapProfiler.collectGarbage');
    return (await tab.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
  }

  const onGpu = () => page.evaluate(() => [window.glCounts.alive, window.glCounts.textureBytes]);
  const links = () => page.evaluate(() => window.glCounts.links);
  const elements = () => page.evaluate(() => document.querySelectorAll('*').length);

  await play(TERRAINS, 7);
  const before = { heap: await heap(), gpu: await onGpu(), links: await links(), elements: await elements() };
  await play(TERRAINS, 10);
  expect(await onGpu()).toEqual(before.gpu);
  expect(await links()).toBe(before.links);
  // A toast may be up. The heap's allowance is for compiled code and the kept replays.
  expect((await elements()) - before.elements).toBeLessThan(30);
  expect((await heap()) - before.heap).toBeLessThan(1);
});
