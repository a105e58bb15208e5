// What an idle field allocates, soon after the start and once the engine has optimised the frame's code.
import { Meter, sleep } from './meter.js';
import { midGame } from './scenes.js';

const WARM_FRAMES = 3000;

const isOurs = ({ callFrame }) => callFrame.url.includes('index.html');
const bytesUnder = (nodes) =>
  nodes.reduce((sum, node) => sum + (isOurs(node) ? node.selfSize : 0) + bytesUnder(node.children), 0);

/** Bytes for each frame: within frames, and by the timers of the sound, the clock and the save. */
async function sample(meter) {
  const collected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await meter.tab.send('HeapProfiler.startSampling', { samplingInterval: 16, ...collected });
  const before = await meter.read();
  await sleep(4000);
  const after = await meter.read();
  const { children } = (await meter.tab.send('HeapProfiler.stopSampling')).profile.head;
  const each = (nodes) => Math.round(bytesUnder(nodes) / (after.frames - before.frames));
  // A frame's work runs under the meter's wrapper, and so does not start in the game's own script.
  const inFrames = children.filter((node) => !isOurs(node));
  return `${each(inFrames)} B in the frame and ${each(children.filter(isOurs))} B in timers`;
}

export async function reportGarbage(browser) {
  const meter = await Meter.open(browser, false);
  await midGame(meter.page, { link: 'quality=high' });
  // Undrawn frames come at the display's rate, as they would with a GPU.
  await meter.page.evaluate('blind = true');
  await sleep(2000);
  console.log(`Allocated for each idle frame at first: ${await sample(meter)}.`);
  while ((await meter.read()).frames < WARM_FRAMES) await sleep(2000);
  console.log(`After ${WARM_FRAMES} frames: ${await sample(meter)}.`);
  await meter.page.context().close();
}
