// What a frame costs while a thumb moves the camera, in mid-game on Extreme. It is reported, and not judged.
import { playAround } from '../support/scripted-game.js';
import { Meter, median, medianCost, sleep } from './meter.js';
import { EXTREME, midGame } from './scenes.js';
import { SLOWDOWN, tasksDuring } from './tasks.js';

const STEPS = 30;
const TURNS = 3;

/** Where the fingers are at each share of a stroke, from -1 to 1. */
const GESTURES = {
  pan: (along) => [{ x: 180 + 90 * along, y: 370 + 120 * along }],
  pinch: (along) => [-1, 1].map((side) => ({ x: 180, y: 370 + side * (92 - 37 * along) })),
};

/** A stroke and its way back, a move to each frame. */
async function stroke({ tab }, fingersAt) {
  const touch = (type, points) =>
    tab.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  await touch('touchStart', fingersAt(-1));
  for (let step = 1; step <= 2 * STEPS; step++) {
    void touch('touchMove', fingersAt(1 - (2 * Math.abs(step - STEPS)) / STEPS));
    await sleep(16);
  }
  // The finger stops before it lifts, so that nothing drifts on.
  await sleep(100);
  await touch('touchEnd', []);
}

async function rasterOf(meter, reference, fingersAt) {
  const [costs, units] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    costs.push(await meter.cost(() => stroke(meter, fingersAt), true));
    units.push(await reference.idle(400));
  }
  return medianCost(costs).raster / medianCost(units).raster;
}

/** The tasks that hold a frame, in ms of a slow phone. Software WebGL would take both cores, so nothing is drawn. */
async function frameTimesOf(meter, fingersAt) {
  await meter.page.evaluate("blind = true; afterFrame = () => console.timeStamp('frame'); releaseFrames()");
  const tasks = await tasksDuring(meter, async () => {
    for (let turn = 0; turn < TURNS; turn++) await stroke(meter, fingersAt);
  });
  await meter.page.evaluate('blind = false; afterFrame = null');
  return tasks.filter(({ names }) => names.includes('frame')).map(({ ms }) => SLOWDOWN * ms);
}

export async function reportGestures(browser) {
  const [meter, reference] = [await Meter.open(browser, false), await Meter.open(browser, false)];
  await reference.page.goto(new URL('reference.html', import.meta.url).href);
  await reference.idle(100);
  const rows = {};
  for (const quality of ['high', 'low']) {
    await midGame(meter.page, { link: `quality=${quality}` });
    await playAround(meter.page, EXTREME, 11);
    await meter.page.evaluate('skipTime(3000)');
    await sleep(4000);
    for (const [name, fingersAt] of Object.entries(GESTURES)) {
      const raster = await rasterOf(meter, reference, fingersAt);
      const times = (await frameTimesOf(meter, fingersAt)).sort((a, b) => a - b);
      rows[`${name}, ${quality}`] = {
        raster: Number(raster.toFixed(2)),
        median: Math.round(median(times)),
        p90: Math.round(times[Math.floor(0.9 * times.length)]),
        'at most': Math.round(times.at(-1)),
      };
    }
  }
  console.log(`A frame of a gesture, in screens and in ms of a CPU ${SLOWDOWN} times slower:`);
  console.table(rows);
  for (const { page } of [meter, reference]) await page.context().close();
}
