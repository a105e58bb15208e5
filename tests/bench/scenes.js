// What the benchmark does to the game, and what each thing costs.
import { boardOf, layoutLink, openGame, playAround, zoomOn } from '../support/scripted-game.js';
import { medianCost, sleep } from './meter.js';

export const EXTREME = boardOf(30, 24, 180);

const dig = (page, cell) => page.evaluate((at) => window.isoMines.send('dig', ...at), cell);

/** Sets a scene up without drawing it, which is several times quicker. */
async function unseen(page, act) {
  await page.evaluate('blind = true');
  await act();
  await page.evaluate('blind = false');
}

/** The cells in view are half played. Returns a mine near the middle, which is left to tread on. */
export async function midGame(page, { board = EXTREME, link, tile = 76, centre = board.start }) {
  const reach = (mine) => Math.hypot(...mine.split(',').map((value, axis) => value - board.start[axis]));
  const mine = board.mines.toSorted((a, b) => reach(a) - reach(b))[0];
  await openGame(page, `${board.link}&${link}`);
  // A key wakes the sound.
  await page.keyboard.press('KeyX');
  await unseen(page, async () => {
    await playAround(page, board, 7.5, [mine]);
    await dig(page, board.start);
    if (tile) await zoomOn(page, centre, tile);
  });
  return mine.split(',').map(Number);
}

/** A finger drags the field round a circle, a step to a frame, and comes to rest where it began. */
async function pan({ tab }) {
  const touch = (type, ...touchPoints) => tab.send('Input.dispatchTouchEvent', { type, touchPoints });
  const at = (turn) => ({ x: 60 + 120 * Math.cos(turn), y: 400 + 120 * Math.sin(turn) });
  await touch('touchStart', at(0));
  for (let step = 1; step <= 24; step++) await touch('touchMove', at(Math.sin((step * Math.PI) / 24) * 2));
  await touch('touchCancel');
}

/** Extreme's mines packed along one side round one safe cell: a dig opens 539 cells, and that one wins. */
function quarry(mode) {
  const pocket = [15, 2];
  const cells = Array.from({ length: 181 }, (_, cell) => [cell % 30, Math.floor(cell / 30)]);
  const mines = cells.filter((cell) => String(cell) !== String(pocket));
  return { link: `${layoutLink(30, 24, mines)}&mode=${mode}`, pocket, middle: [15, 12] };
}

async function expectPhase(page, wanted) {
  const phase = await page.evaluate(() => window.isoMines.state().phase);
  if (phase !== wanted) throw new Error(`The game should be ${wanted}, and is ${phase}.`);
}

/** The game and the reference take turns, so that both meet the same machine however its speed wanders. */
async function idleBeside(meter, reference) {
  const [idles, units] = [[], []];
  for (let turn = 0; turn < 5; turn++) {
    idles.push(await meter.idle(800));
    units.push(await reference.idle(500));
  }
  return { idle: medianCost(idles), unit: medianCost(units) };
}

/** Plays a case through. Without `events`, it is only left idle and panned. */
export async function playScenes(meter, reference, setup) {
  const { page } = meter;
  const mine = await midGame(page, setup);
  const textures = await page.evaluate(() => window.glCounts.textureBytes);
  await meter.setCounting(false);
  // The dust settles, slowly on Mars.
  await sleep(setup.link.includes('mars') ? 3000 : 2000);
  // Low quality rests at once, unless it is stirred in every frame.
  if (setup.link.includes('quality=low') && !setup.rests) await page.evaluate('void (afterFrame = stir)');
  const { idle, unit } = await idleBeside(meter, reference);
  await page.evaluate('afterFrame = null');
  await meter.read();
  const panning = await meter.cost(() => pan(meter));
  await meter.setCounting(true);
  await sleep(150);
  const calm = await meter.counts(() => sleep(200));
  await expectPhase(page, 'playing');
  const results = { textures, idle, unit, panning, calm };
  if (!setup.events) return results;

  const after = (cell, ms) => meter.counts(() => Promise.all([dig(page, cell), sleep(ms)]));
  const blast = await after(mine, 700);
  await expectPhase(page, 'lost');
  const { link, pocket, middle } = quarry(setup.mode);
  await unseen(page, async () => {
    await page.evaluate((hash) => location.replace(`#${hash}`), link);
    await page.waitForFunction(() => window.isoMines.state().phase === 'ready');
    await sleep(400);
    await zoomOn(page, middle, 76);
  });
  const cascade = await after(middle, 700);
  // At night the first click only brings the light.
  if (setup.mode === 'night') await dig(page, pocket);
  const fireworks = await after(pocket, 1400);
  await expectPhase(page, 'won');
  return { ...results, blast, cascade, fireworks };
}
