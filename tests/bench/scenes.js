// One game of Extreme, stopped at each of the cameras that the budgets are set for.
import { boardOf, openGame, playAround, zoomOn } from '../support/scripted-game.js';
import { medianCost, sleep } from './meter.js';

export const EXTREME = boardOf(30, 24, 180);
export const CAMERAS = ['fitted', 'tap', 'mid', 'corner', 'late', 'won'];

const SEEDED = 'level=extreme&seed=5';
/** The dearest: its shadows are the longest, and its lamps are lit. */
const HOUR = 'evening';
const CENTRE = [15, 12];
/** What the first tap zooms to on this screen, for the scenes that begin without one. */
const TILE = 52;
const RESULT_PANEL = '.result';

const dig = (page, cell) => page.evaluate((at) => window.isoMines.send('dig', ...at), cell);
const locate = (page, cell) => page.evaluate((at) => window.isoMines.locate(...at), cell);

/** Runs in the page. The won island is the last thing that a start prepares, and no part of a steady frame. */
const isPrepared = () => performance.getEntriesByType('mark').some(({ name }) => name.includes(' ready: '));

/** Sets a scene up without drawing it, which is several times quicker. */
async function unseen(page, act) {
  await page.evaluate('blind = true; releaseFrames()');
  await act();
  await page.evaluate('blind = false');
}

async function expectPhase(page, wanted) {
  const phase = await page.evaluate(() => window.isoMines.state().phase);
  if (phase !== wanted) throw new Error(`The game should be ${wanted}, and is ${phase}.`);
}

let seeded;

/** The seed's layout, read off a game that is lost on purpose. */
async function seededBoard(page) {
  await openGame(page, `${SEEDED}&quality=low&mode=classic`);
  const mines = await page.evaluate(async (centre) => {
    window.blind = true;
    const { isoMines } = window;
    await isoMines.send('dig', ...centre);
    for (let cell = 0; isoMines.state().phase === 'playing'; cell++) {
      await isoMines.send('dig', cell % 30, Math.floor(cell / 30));
    }
    const { rows } = isoMines.state();
    return rows.flatMap((row, y) =>
      row.split('').flatMap((tile, x) => ('*X'.includes(tile) ? [`${x},${y}`] : [])),
    );
  }, CENTRE);
  return { link: SEEDED, mines, start: CENTRE };
}

function nearestMine(board) {
  const reach = (mine) => Math.hypot(...mine.split(',').map((value, axis) => value - board.start[axis]));
  return board.mines.toSorted((a, b) => reach(a) - reach(b))[0];
}

async function open(page, board, link) {
  // Naming the controls leaves out the card that offers quick ones, which a player sees once.
  await openGame(page, `${board.link}&${link}&hour=${HOUR}&controls=classic`);
  // A key wakes the sound.
  await page.keyboard.press('KeyX');
}

/** The cells in view are half played. Returns a mine near the middle, which is left to tread on. */
export async function midGame(page, { board = EXTREME, link, tile = TILE, centre = board.start }) {
  const mine = nearestMine(board);
  await open(page, board, link);
  await unseen(page, async () => {
    await dig(page, board.start);
    await playAround(page, board, 7.5, [mine]);
    await dig(page, board.start);
    if (tile) await zoomOn(page, centre, tile);
  });
  return mine.split(',').map(Number);
}

/** Lets dust, fireworks and the camera come to rest. The page's own transitions take their real time. */
const settle = (page, ms) =>
  unseen(page, async () => {
    await page.evaluate((skipped) => window.skipTime(skipped), ms);
    await page.waitForFunction(() =>
      document
        .getAnimations()
        .every(
          ({ playState, effect }) => playState !== 'running' || effect.getTiming().iterations === Infinity,
        ),
    );
  });

/** The game and the reference take turns, so that both meet the same machine however its speed wanders. */
async function steady(meter, reference, { link, rests }) {
  const { page } = meter;
  await meter.setCounting(false);
  // Low quality rests at once, unless it is stirred in every frame.
  await page.evaluate(
    link.includes('quality=low') && !rests ? 'void (afterFrame = stir)' : 'afterFrame = null',
  );
  const [idles, units] = [[], []];
  for (let turn = 0; turn < 3; turn++) {
    idles.push(await meter.idle(600));
    units.push(await reference.idle(400));
  }
  await meter.setCounting(true);
  const { draws, bytes } = await meter.counts(() => sleep(200));
  const textures = await page.evaluate(() => window.glCounts.textureBytes);
  return { ...medianCost(idles), unit: medianCost(units), draws, bytes, textures };
}

async function peakOf(meter, act, ms) {
  await meter.setCounting(true);
  return meter.counts(() => Promise.all([act(), sleep(ms)]));
}

/** A touch on the middle cell, and the glide that it starts. Returns the tile's width at its end. */
async function firstTap(page, board) {
  const { x, y, tileWidth: fitted } = await locate(page, board.start);
  await page.touchscreen.tap(x, y);
  await settle(page, 1400);
  await dig(page, board.start);
  const { tileWidth } = await locate(page, board.start);
  if (tileWidth <= fitted)
    throw new Error(`The first tap should zoom in, and left tiles of ${tileWidth} px.`);
  return tileWidth;
}

const awaitPrepared = (page) => unseen(page, () => page.waitForFunction(isPrepared, null, { polling: 100 }));

/** A game that ends in a blast, which is the peak of `mid`. */
async function* lostGame(meter, board, { link, cameras }, costs) {
  const { page } = meter;
  const mine = nearestMine(board);
  await open(page, board, link);
  await awaitPrepared(page);
  if (cameras.includes('fitted')) yield ['fitted', await costs()];
  const tile = await firstTap(page, board);
  if (cameras.includes('tap')) yield ['tap', await costs()];
  await unseen(page, async () => {
    await playAround(page, board, 7.5, [mine]);
    await dig(page, board.start);
  });
  await expectPhase(page, 'playing');
  const mid = cameras.includes('mid') && (await costs());
  if (cameras.includes('corner')) {
    const { width, height } = await page.evaluate(() => window.isoMines.state());
    await unseen(page, () => zoomOn(page, [width - 4, height - 4], tile));
    yield ['corner', await costs()];
    await unseen(page, () => zoomOn(page, board.start, tile));
  }
  if (!mid) return;
  const peak = await peakOf(meter, () => dig(page, mine.split(',').map(Number)), 700);
  await expectPhase(page, 'lost');
  yield ['mid', { ...mid, peak }];
}

/** The same game again, to a victory, which is the peak of `late`. */
async function* wonGame(meter, board, { link }, costs) {
  const { page } = meter;
  await open(page, board, link);
  await firstTap(page, board);
  const last = await lastSafeCell(page, board);
  await unseen(page, () => playAround(page, board, Infinity, [String(last)]));
  await awaitPrepared(page);
  const late = await costs();
  const peak = await peakOf(meter, () => dig(page, last).then(() => dig(page, last)), 1400);
  await expectPhase(page, 'won');
  yield ['late', { ...late, peak }];
  await unseen(page, () => page.waitForSelector(RESULT_PANEL));
  yield ['won', await costs(9000)];
}

/** Yields the costs at each of `setup.cameras`. */
export async function* playScenes(meter, reference, setup) {
  const board = setup.board ?? (seeded ??= await seededBoard(meter.page));
  const costs = (settling = 3000) => settle(meter.page, settling).then(() => steady(meter, reference, setup));
  const isOfWonGame = (camera) => camera === 'late' || camera === 'won';
  if (!setup.cameras.every(isOfWonGame)) yield* lostGame(meter, board, setup, costs);
  if (setup.cameras.some(isOfWonGame)) yield* wonGame(meter, board, setup, costs);
}

/** A closed safe cell that no zero touches, so that it stays closed until it is dug. */
async function lastSafeCell(page, { mines }) {
  const { rows } = await page.evaluate(() => window.isoMines.state());
  const around = ([x, y]) => [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [x + dx, y + dy]));
  const isMine = (cell) => mines.includes(String(cell));
  const cells = rows.flatMap((row, y) => row.split('').map((_, x) => [x, y]));
  return cells.find((cell) => !isMine(cell) && around(cell).every((next) => around(next).some(isMine)));
}
