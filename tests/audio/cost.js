// Prints the costs in docs/sound.md: CPU time of the main thread, read from a trace.
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import { openLab } from './harness/page.js';

const SECONDS = 9;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page: an empty WebGL loop, with the sound of a late game on Extreme beside it. */
function setup() {
  const gl = document.body.appendChild(document.createElement('canvas')).getContext('webgl');
  window.drawn = 0;
  const draw = () => {
    gl.clear(gl.COLOR_BUFFER_BIT);
    window.drawn++;
    requestAnimationFrame(draw);
  };
  draw();
  window.bus = lab.createBus();
  window.sound = lab.createSound(bus, lab.panOf, lab.FULL);
  const view = lab.position({ moves: 99, left: 20 });
  window.effects = lab.everyEffect(view);
  bus.emit('view', view, []);
  setInterval(() => bus.emit(...effects.dig), 500);
}

/** The CPU time in milliseconds of each task of the page's main thread while `work` runs. */
async function tasksDuring(browser, page, work) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', '__metadata'] });
  await work();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const mains = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  return traceEvents
    .filter(
      ({ name, pid, tid }) =>
        name === 'RunTask' && mains.some((main) => main.pid === pid && main.tid === tid),
    )
    .map(({ tdur = 0 }) => tdur / 1000);
}

async function measure(browser, terrain) {
  const page = await browser.newPage();
  await openLab(page, setup);
  await page.evaluate((terrain) => bus.emit('scene', { terrain, seed: 1, blend: false }), terrain);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const reading = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return [metrics.find(({ name }) => name === 'ThreadTime').value, await page.evaluate(() => window.drawn)];
  };
  const msPerFrame = async (muted) => {
    await page.evaluate((muted) => sound.setVolumes({ ...lab.FULL, muted }), muted);
    const before = await reading();
    await page.waitForTimeout(SECONDS * 1000);
    const after = await reading();
    return (1000 * (after[0] - before[0])) / (after[1] - before[1]);
  };
  const longest = async (work) =>
    Math.max(...(await tasksDuring(browser, page, () => work().then(() => page.waitForTimeout(1000)))));

  const gesture = await longest(() => page.mouse.click(50, 50));
  const blast = await longest(() =>
    page.evaluate(() => void setTimeout(() => bus.emit(...effects.blast), 50)),
  );
  const [off, on] = [await msPerFrame(true), await msPerFrame(false)];
  await page.close();
  return {
    'first gesture, longest task': gesture,
    'blast, longest task': blast,
    'muted frame': off,
    ratio: on / off,
  };
}

const browser = await chromium.launch(launchOptions());
try {
  const runs = [];
  for (const terrain of ['summer', 'winter', 'neon']) runs.push(await measure(browser, terrain));
  const medians = Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]);
  console.log(
    'Milliseconds of CPU time; the ratio is a frame with sound over a muted one. Last row: medians.',
  );
  console.table(
    [...runs, Object.fromEntries(medians)].map((run) =>
      Object.fromEntries(Object.entries(run).map(([name, value]) => [name, value.toFixed(2)])),
    ),
  );
} finally {
  await browser.close();
}
