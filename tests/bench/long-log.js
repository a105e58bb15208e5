// What 10,000 games cost: at the start, at the winning move and in the history. Only the start is judged.
import { GAME_URL } from '../support/scripted-game.js';
import { timeHistory } from './history.js';
import { Meter, median, sleep } from './meter.js';
import { costsByKind, timeGame } from './moves.js';
import { slow } from './tasks.js';
import { GAMES, openVeteran } from './veteran.js';

const STARTS = 5;
const ROUNDS = 3;
/** A winning move takes a few real milliseconds, and the first has no compiled code yet. */
const WINS = 7;
/** Starts of one build differ by about so much. */
const MOST_START_RATIO = 1.1;

/** A return visit at 4× slowdown, as in the start's own budget: ms until Extreme is playable. */
async function timeStart(meter) {
  const { page } = meter;
  await slow(meter, 4);
  await page.goto(`${GAME_URL}#level=extreme&quality=low&controls=classic`);
  const ms = await page.evaluate(() => window.isoMines.ready.then(() => performance.now()));
  await slow(meter, 1);
  await page.goto('about:blank');
  await sleep(200);
  return ms;
}

/** The players take turns, so that both meet the same machine. Gives each one's results. */
async function inTurns(meters, rounds, measure) {
  const results = meters.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [side, meter] of meters.entries()) results[side].push(await measure(meter));
  return results;
}

export async function reportStarts(meters, judged) {
  // The first visit fills the browser's caches.
  await inTurns(meters, 1, timeStart);
  const [none, many] = (await inTurns(meters, STARTS, timeStart)).map(median);
  const ratio = judged('start with a long log', many / none, MOST_START_RATIO);
  console.log(
    `Playable at 4×: ${Math.round(none)} ms with no games, ${Math.round(many)} ms with ${GAMES}: ${ratio}×.`,
  );
}

export async function reportHistory(meter) {
  const [rounds] = await inTurns([meter], ROUNDS, timeHistory);
  const medians = (row) =>
    Object.keys(rounds[0][row]).map((key) => [key, median(rounds.map((costs) => costs[row][key]))]);
  console.log('The history, in ms of a CPU four times slower:');
  console.table(
    Object.fromEntries(Object.keys(rounds[0]).map((row) => [row, Object.fromEntries(medians(row))])),
  );
}

export async function reportLongLog(browser, judged) {
  const veteran = await openVeteran(browser);
  console.log(veteran.report);
  const meters = [await Meter.open(browser, false), veteran.meter];
  await reportStarts(meters, judged);
  await reportHistory(veteran.meter);
  const wins = await inTurns(meters, WINS, (meter) => timeGame(meter, 'won'));
  const [none, many] = wins.map((costs) => costsByKind(costs.flat()).won);
  console.log('The winning move, in ms of a CPU six times slower:');
  console.table({ 'no games': none, [`${GAMES} games`]: many });
  for (const { page } of meters) await page.context().close();
}
