// A player with 10,000 games, which arrive by a real import.
import { readFileSync } from 'node:fs';
import { GAME_URL } from '../support/scripted-game.js';
import { WON_RECORD } from './extreme-game.js';
import { Meter } from './meter.js';

export const GAMES = 10_000;
/** As many as are kept in localStorage. */
const REPLAYS = 20;

/** Its games are of one category, so that one list of the history holds them all. */
function longBackup() {
  const backup = JSON.parse(readFileSync('tests/samples/backup-1-with-log.json', 'utf8'));
  const { log, replays } = backup.data;
  const { games, records } = log.data;
  const moves = new Map([...records, ...replays.data.map(({ id, record }) => [id, record])]);
  const copies = Array.from({ length: GAMES - games.length }, (_, at) => [games[at % 2], `copy-${at}`]);
  records.push(...copies.map(([game, id]) => [id, moves.get(game.id)]));
  games.push(
    ...copies.map(([game, id], at) => ({
      ...game,
      id,
      date: game.date - 60_000 * (at + 1),
      timeMs: 5000 + ((at * 7919) % 60_000),
      clicks: 10 + ((at * 31) % 70),
    })),
  );
  const [replay] = replays.data;
  replays.data = Array.from({ length: REPLAYS }, (_, at) => ({
    ...replay,
    id: `extreme-${at}`,
    level: 'extreme',
    record: WON_RECORD,
  }));
  return Buffer.from(JSON.stringify(backup));
}

/** A browser of that player's, and the report of its import. */
export async function openVeteran(browser) {
  const meter = await Meter.open(browser, false);
  const { page } = meter;
  await page.goto(`${GAME_URL}#quality=low`);
  await page.evaluate(() => window.isoMines.ready.then(() => (window.blind = true)));
  await page.getByRole('button', { name: 'Menu', exact: true }).click();
  await page.getByRole('button', { name: 'Settings' }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import…' }).click();
  const buffer = longBackup();
  await (await chooser).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  const began = Date.now();
  await page.getByRole('button', { name: 'Import', exact: true }).click({ timeout: 60_000 });
  await page.getByText('Imported.').waitFor({ timeout: 60_000 });
  const report = `An import of ${GAMES} games with their replays (${(buffer.length / 1e6).toFixed(1)} MB) takes ${Date.now() - began} ms.`;
  await page.goto('about:blank');
  return { meter, report };
}
