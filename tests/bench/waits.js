// What the player waits for: the start, a move, and another terrain. These are reported, and not judged.
import { openGame } from '../support/scripted-game.js';
import { Meter, median, sleep } from './meter.js';
import { EXTREME, midGame } from './scenes.js';

export const slow = ({ tab }, rate) => tab.send('Emulation.setCPUThrottlingRate', { rate });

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

/**
 * The main thread's tasks while `play` runs, and the CPU microseconds of those that stamp a `move`. They come from a
 * trace, so that waiting for a core does not count.
 */
export async function tasksAround(browser, page, play) {
  await browser.startTracing(page, { categories: ['toplevel', 'devtools.timeline'] });
  await play();
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const marks = events.filter(({ name, args }) => name === 'TimeStamp' && args.data.message === 'move');
  const [{ pid, tid, ts: began }] = marks;
  const tasks = events.filter(
    (task) =>
      task.name.endsWith('RunTask') && task.pid === pid && task.tid === tid && task.ts + task.dur > began,
  );
  const moves = marks.map(({ ts }) => tasks.find((task) => task.ts <= ts && ts <= task.ts + task.dur).tdur);
  return { moves, tasks };
}

async function timeMoves(browser, meter) {
  const { page } = meter;
  await midGame(page, { link: 'quality=high' });
  await sleep(1000);
  await slow(meter, 6);
  const { moves, tasks } = await tasksAround(browser, page, () =>
    page.evaluate(async (mines) => {
      for (let move = 0; move < 25; move++) {
        const { rows, width } = window.isoMines.state();
        const closed = [...rows.join('')].flatMap((tile, cell) =>
          tile === '.' ? [[cell % width, Math.floor(cell / width)]] : [],
        );
        const cell = closed.find((place) => !mines.includes(String(place)));
        setTimeout(() => {
          console.timeStamp('move');
          void window.isoMines.send('dig', ...cell);
        });
        await new Promise((resolve) => setTimeout(resolve, 250));
      }
    }, EXTREME.mines),
  );
  await slow(meter, 1);
  const ms = (microseconds) => (microseconds / 1000).toFixed(1);
  return (
    `a dig with its save takes ${ms(median(moves))} ms (${ms(Math.max(...moves))} at most), ` +
    `and the longest task in play ${ms(Math.max(...tasks.map(({ tdur = 0 }) => tdur)))} ms`
  );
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
  const meter = await Meter.open(browser, false);
  console.log(`Slowed six times, ${await timeMoves(browser, meter)}.`);
  await openGame(meter.page, 'showcase&quality=high');
  await meter.page.keyboard.press('KeyX');
  await sleep(2000);
  const stalls = [await timeSwitch(meter, 'Digit4'), await timeSwitch(meter, 'Digit5')];
  console.log(
    `Longest stall in a change of terrain: ${stalls[0]} ms, and ${stalls[1]} ms if it was foreseen.`,
  );
  await meter.page.context().close();
}
