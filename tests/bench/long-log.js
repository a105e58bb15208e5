// The start and the winning move with no games and with 10,000, which arrive by a real import. Reported, not judged.
import { readFileSync } from 'node:fs';
import { GAME_URL } from '../support/scripted-game.js';
import { Meter, median, sleep } from './meter.js';
import { slow, tasksAround } from './waits.js';

const GAMES = 10_000;
const ROUNDS = 3;

function longBackup() {
  const backup = JSON.parse(readFileSync('tests/samples/backup-1-with-log.json', 'utf8'));
  const { data } = backup.data.log;
  const moves = new Map(data.records);
  const copies = Array.from({ length: GAMES - data.games.length }, (_, at) => [
    data.games[at % 2],
    `copy-${at}`,
  ]);
  data.records.push(...copies.map(([game, id]) => [id, moves.get(game.id)]));
  data.games.push(...copies.map(([game, id], at) => ({ ...game, id, date: game.date - 60_000 * (at + 1) })));
  return Buffer.from(JSON.stringify(backup));
}

async function timeImport(page) {
  await page.getByRole('button', { name: 'Menu', exact: true }).click();
  await page.getByRole('button', { name: 'Settings' }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import…' }).click();
  const buffer = longBackup();
  await (await chooser).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  const began = Date.now();
  await page.getByRole('button', { name: 'Import', exact: true }).click({ timeout: 60_000 });
  await page.getByText('Imported.').waitFor({ timeout: 60_000 });
  return `An import of ${GAMES} games with their replays (${(buffer.length / 1e6).toFixed(1)} MB) takes ${Date.now() - began} ms.`;
}

/** Runs in the page: digs all of a fresh field but one cell, and returns that. */
async function digAllButOne() {
  const { isoMines } = window;
  window.blind = true;
  await isoMines.send('dig', 15, 12);
  const mines = JSON.parse(localStorage['iso-mines:game']).data.current.record.log.find(
    ([, kind]) => kind === 'lay',
  )[2];
  const placeOf = (cell) => [cell % 30, Math.floor(cell / 30)];
  const touchesMine = (cell, reach) =>
    mines.some((mine) =>
      placeOf(mine).every((value, axis) => Math.abs(value - placeOf(cell)[axis]) <= reach),
    );
  const safe = Array.from({ length: 720 }, (_, cell) => cell).filter((cell) => !mines.includes(cell));
  const isBeside = (a, b) => placeOf(a).every((value, axis) => Math.abs(value - placeOf(b)[axis]) <= 1);
  // No cascade reaches it.
  const last = safe.find((cell) => safe.every((other) => !isBeside(cell, other) || touchesMine(other, 1)));
  for (const [x, y] of safe.filter((cell) => cell !== last).map(placeOf))
    if (isoMines.state().rows[y][x] === '.') await isoMines.send('dig', x, y);
  return placeOf(last);
}

async function timeRound(browser, meter) {
  const { page } = meter;
  await page.goto('about:blank');
  await slow(meter, 6);
  await page.goto(`${GAME_URL}#level=extreme&noguess=0&quality=low&controls=classic`);
  const start = await page.evaluate(() => window.isoMines.ready.then(() => performance.now()));
  await slow(meter, 1);
  const last = await page.evaluate(digAllButOne);
  await sleep(500);
  await slow(meter, 6);
  const { moves } = await tasksAround(browser, page, async () => {
    await page.evaluate(
      (cell) => void setTimeout(() => (console.timeStamp('move'), window.isoMines.send('dig', ...cell))),
      last,
    );
    await page.waitForFunction(() => window.isoMines.state().phase === 'won');
  });
  await slow(meter, 1);
  return [start, moves[0] / 1000];
}

export async function reportLongLog(browser) {
  const meters = [await Meter.open(browser, false), await Meter.open(browser, false)];
  const { page } = meters[1];
  await page.goto(`${GAME_URL}#quality=low`);
  await page.evaluate(() => window.isoMines.ready.then(() => (window.blind = true)));
  console.log(await timeImport(page));
  await page.goto('about:blank');
  const rounds = [[], []];
  // In turns, so that both meet the same machine.
  for (let round = 0; round < 2 * ROUNDS; round++) {
    rounds[round % 2].push(await timeRound(browser, meters[round % 2]));
    await meters[round % 2].page.goto('about:blank');
  }
  for (const [side, games] of [0, GAMES].entries()) {
    const [start, win] = [0, 1].map((at) => median(rounds[side].map((times) => times[at])));
    console.log(
      `${games} games, slowed six times: first frame ${Math.round(start)} ms, winning move ${win.toFixed(1)} ms.`,
    );
    await meters[side].page.context().close();
  }
}
