// What each kind of move costs a thumb on Extreme: its own task, and the longest one until the next move.
import { GAME_URL } from '../support/scripted-game.js';
import { AFTER_CASCADE, BY_HAND, BY_SCRIPT, CASCADE, placeOf, savedGame } from './extreme-game.js';
import { median, sleep } from './meter.js';
import { longest, SLOWDOWN, stamp, tasksDuring } from './tasks.js';

/** Longer than a double tap, and than the wait before the camera is saved. */
const REST_MS = 500;
/** For the result panel, the log and the island's rising. */
const ENDING_MS = 4000;

/** Runs in the page: stamps the tasks in which a finger lifts and in which the game is saved. */
function stampMoves() {
  addEventListener('pointerup', () => console.timeStamp('lift'), true);
  const { setItem } = Object.getOwnPropertyDescriptors(Storage.prototype);
  Storage.prototype.setItem = function (key, text) {
    if (key === 'iso-mines:game') console.timeStamp('save');
    setItem.value.call(this, key, text);
  };
}

/** In a fresh page, so that the code of an ending runs for the first time, as it does for a player. */
async function resumeGame({ page }) {
  await page.goto(new URL('reference.html', import.meta.url).href);
  await page.evaluate((text) => localStorage.setItem('iso-mines:game', text), savedGame());
  await page.goto(`${GAME_URL}#quality=high&controls=classic`);
  // Software WebGL would take both cores. The stage still does all its work on the main thread.
  await page.evaluate(() => window.isoMines.ready.then(() => (window.blind = true)));
  await page.evaluate(stampMoves);
  // A key wakes the sound.
  await page.keyboard.press('KeyX');
}

const playByScript = ({ page }, moves) =>
  page.evaluate(
    async (all) => {
      for (const [at, [kind, x, y]] of all.entries()) {
        if (window.isoMines.state().rows[y][x] !== '.') continue;
        await window.isoMines.send(kind, x, y);
        if (at % 8 === 0) await new Promise((resolve) => setTimeout(resolve));
      }
    },
    moves.map(([kind, cell]) => [kind, ...placeOf(cell)]),
  );

const fieldOf = (page) => page.evaluate(() => window.isoMines.state().rows.join(''));

/** Taps each cell, twice for a chord, and gives a cost for each. */
async function timeTaps(meter, kind, cells, restMs = REST_MS) {
  const { page } = meter;
  const tasks = await tasksDuring(meter, async () => {
    for (const cell of cells) {
      const { x, y } = await page.evaluate((at) => window.isoMines.locate(...at), placeOf(cell));
      const before = await fieldOf(page);
      await stamp(page, kind);
      await Promise.all((kind === 'chord' ? [0, 100] : [0]).map((ms) => tapAfter(meter, ms, x, y)));
      await sleep(restMs);
      if ((await fieldOf(page)) === before) throw new Error(`The ${kind} on cell ${cell} did nothing.`);
    }
  });
  const starts = tasks.flatMap(({ names }, at) => (names.includes(kind) ? at : []));
  return starts.map((start, at) => {
    const own = tasks.slice(start + 1, starts[at + 1]);
    const move = own.find(({ names }) => names.includes('lift') && names.includes('save'));
    if (!move) throw new Error(`The ${kind} was not saved in its own task.`);
    return { kind, move: SLOWDOWN * move.ms, after: SLOWDOWN * longest(own.filter((task) => task !== move)) };
  });
}

/** The finger rests for a few frames. */
async function tapAfter({ tab }, ms, x, y) {
  await sleep(ms);
  void tab.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await sleep(60);
  await tab.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function turnFlagSwitch({ page }) {
  await page.locator('.flag-switch').tap();
  await sleep(REST_MS);
}

/** Plays the game to a win or a loss. Only `withOrdinaryMoves` are those before the last one timed. */
export async function timeGame(meter, ending, withOrdinaryMoves = false) {
  const { page } = meter;
  const { flags, digs, chords, last, mine } = BY_HAND;
  const costs = [];
  await resumeGame(meter);
  // A loss comes with a third of the field untouched, whose mines all go off.
  await playByScript(
    meter,
    BY_SCRIPT.filter(([, cell]) => ending === 'won' || placeOf(cell)[0] < 20),
  );
  // A real game lasts long enough for the island to be made ready.
  await page.waitForFunction(() =>
    performance.getEntriesByType('mark').some(({ name }) => name.startsWith('place ready')),
  );
  if (withOrdinaryMoves) {
    await turnFlagSwitch(meter);
    costs.push(...(await timeTaps(meter, 'flag', flags)));
    await turnFlagSwitch(meter);
    costs.push(...(await timeTaps(meter, 'dig', digs)), ...(await timeTaps(meter, 'chord', chords)));
    costs.push(...(await timeTaps(meter, 'cascade', [CASCADE], 2 * REST_MS)));
  } else {
    await playByScript(meter, [...flags.map((cell) => ['flag', cell]), ...digs.map((cell) => ['dig', cell])]);
    for (const cell of chords)
      await page.evaluate((at) => window.isoMines.send('chord', ...at), placeOf(cell));
  }
  await playByScript(meter, [['dig', CASCADE], ...AFTER_CASCADE]);
  if (ending === 'lost') await page.evaluate((at) => window.isoMines.send('flag', ...at), placeOf(mine));
  await sleep(2 * REST_MS);
  costs.push(...(await timeTaps(meter, ending, [ending === 'won' ? last : mine], ENDING_MS)));
  await page.locator(`.result.${ending}`).waitFor({ timeout: 5000 });
  await page.goto('about:blank');
  return costs;
}

/** For each kind of move, the medians in ms of its own task and of the longest other one. */
export function costsByKind(costs) {
  const rows = [...new Set(costs.map(({ kind }) => kind))].map((kind) => {
    const all = costs.filter((cost) => cost.kind === kind);
    const of = (key, pick) => Number(pick(all.map((cost) => cost[key])).toFixed(1));
    const most = (values) => Math.max(...values);
    const row = { moves: all.length, move: of('move', median), 'at most': of('move', most) };
    return [kind, { ...row, 'longest after': of('after', median), 'and at most': of('after', most) }];
  });
  return Object.fromEntries(rows);
}
