// What the player waits for: the start, a move, and another terrain. These are reported, and not judged.
import { openGame } from '../support/scripted-game.js';
import { Meter, median, sleep } from './meter.js';
import { costsByKind, timeGame } from './moves.js';
import { EXTREME } from './scenes.js';
import { slow } from './tasks.js';
import { GAMES, openVeteran } from './veteran.js';

const ROUNDS = 3;

/** Each in a page of its own, which has no compiled script or program from the last. */
async function timeStart(browser, rate) {
  const times = [];
  for (let run = 0; run < 3; run++) {
    const meter = await Meter.open(browser, false);
    await slow(meter, rate);
    await openGame(meter.page, `${EXTREME.link}&quality=high`);
    times.push(await meter.page.evaluate(() => (window.holdFrames(), performance.now())));
    await meter.page.context().close();
  }
  return Math.round(median(times));
}

async function reportMoves(browser) {
  const { meter } = await openVeteran(browser);
  const costs = [];
  for (let round = 0; round < ROUNDS; round++)
    costs.push(...(await timeGame(meter, 'won', true)), ...(await timeGame(meter, 'lost')));
  console.log(`Moves on Extreme with ${GAMES} games in the log, in ms of a CPU six times slower:`);
  console.table(costsByKind(costs));
  await meter.page.context().close();
}

/** The longest that the picture stands still in the showcase, after a key has chosen a terrain. */
async function timeSwitch({ page }, key) {
  await page.evaluate(() => {
    let last = performance.now();
    window.stall = 0;
    window.afterFrame = () => {
      window.stall = Math.max(window.stall, performance.now() - last);
      last = performance.now();
    };
  });
  await page.keyboard.press(key);
  await sleep(1400);
  const stall = await page.evaluate(() => window.stall);
  // The terrain after it is prepared meanwhile.
  await sleep(2500);
  return Math.round(stall);
}

export async function reportWaits(browser) {
  const starts = [await timeStart(browser, 1), await timeStart(browser, 6)];
  console.log(`First frame: ${starts[0]} ms, and ${starts[1]} ms slowed six times.`);
  await reportMoves(browser);
  const meter = await Meter.open(browser, false);
  await openGame(meter.page, 'showcase&quality=high');
  await meter.page.keyboard.press('KeyX');
  await sleep(2000);
  const stalls = [await timeSwitch(meter, 'Digit4'), await timeSwitch(meter, 'Digit5')];
  console.log(
    `Longest stall in a change of terrain: ${stalls[0]} ms, and ${stalls[1]} ms if it was foreseen.`,
  );
  await meter.page.context().close();
}
