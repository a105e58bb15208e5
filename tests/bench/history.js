// The history of a player with 10,000 games, by touch: opening it, sorting it and flinging its list.
import { GAME_URL } from '../support/scripted-game.js';
import { sleep } from './meter.js';
import { longest, stamp, tasksDuring } from './tasks.js';

const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;
const REST_MS = 500;
const SWIPES = 8;
const SWIPE = { from: 600, to: 240, step: 40 };

/** Hard swipes, each of which catches the list while the last still carries it. */
async function fling({ tab }) {
  const touch = (type, ...touchPoints) => tab.send('Input.dispatchTouchEvent', { type, touchPoints });
  for (let swipe = 0; swipe < SWIPES; swipe++) {
    await touch('touchStart', { x: 180, y: SWIPE.from });
    for (let y = SWIPE.from - SWIPE.step; y >= SWIPE.to; y -= SWIPE.step)
      await touch('touchMove', { x: 180, y });
    await touch('touchEnd');
    await sleep(200);
  }
}

/** In ms of a slower CPU: the longest task, the sum of all, and how many would have held up a frame. */
async function costOf(meter, name, act) {
  const tasks = await tasksDuring(meter, () => stamp(meter.page, name).then(act));
  const times = tasks.map(({ ms }) => SLOWDOWN * ms);
  return {
    'longest task': Math.round(SLOWDOWN * longest(tasks)),
    'all tasks': Math.round(times.reduce((sum, ms) => sum + ms, 0)),
    'over a frame': times.filter((ms) => ms > FRAME_MS).length,
  };
}

export async function timeHistory(meter) {
  const { page } = meter;
  /** The control is found beforehand, as that takes the page's own time. */
  async function tapOn(control) {
    await control.scrollIntoViewIfNeeded();
    await sleep(REST_MS);
    const { x, y, width, height } = await control.boundingBox();
    return () => page.touchscreen.tap(x + width / 2, y + height / 2).then(() => sleep(REST_MS));
  }
  const button = (name) => page.getByRole('button', { name });
  await page.goto(`${GAME_URL}#quality=low&level=beginner`);
  await page.evaluate(() => window.isoMines.ready.then(() => (window.blind = true)));
  await button(/^Menu$/).click();
  const costs = {};
  const openProfile = await tapOn(button(/^Profile/));
  costs.profile = await costOf(meter, 'open', () => openProfile().then(() => sleep(2000)));
  costs.figures = await costOf(meter, 'figures', await tapOn(button(/^History/)));
  costs.list = await costOf(
    meter,
    'list',
    await tapOn(page.locator('.history').getByText('Games', { exact: true }).last()),
  );
  for (const [place, by] of ['time', '3BV/s', 'efficiency'].entries())
    costs[`sort by ${by}`] = await costOf(
      meter,
      'sort',
      await tapOn(page.locator('.sorting button').nth(place + 1)),
    );
  costs.scroll = await costOf(meter, 'scroll', () => fling(meter));
  const scrolled = await page.locator('.history .screen-body').evaluate(({ scrollTop }) => scrollTop);
  if (scrolled < 0.8 * SWIPES * (SWIPE.from - SWIPE.to))
    throw new Error(`The list moved by only ${scrolled} px.`);
  await page.goto('about:blank');
  return costs;
}
