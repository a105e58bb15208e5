import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect, createServer as createProxy } from 'node:net';
import { pipeline } from 'node:stream';
import { DOUBLE_MS } from '../../src/input/moves';
import { Bot, DUEL } from '../server/support/bot';
import { sqlIn } from '../server/support/sqlite';
import { expect, test } from './online';

/** A proxy in front of the test's server, which can hold back its answers or cut the line. */
async function lineTo({ port }) {
  const links = [];
  const proxy = createProxy((near) => {
    if (line.isDown) return near.destroy();
    const far = connect(port, '127.0.0.1');
    links.push({ near, far });
    pipeline(near, far, near, () => {});
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  const line = {
    origin: `http://127.0.0.1:${proxy.address().port}`,
    isDown: false,
    hold: () => links.forEach(({ near }) => near.cork()),
    release: () => links.forEach(({ near }) => near.uncork()),
    cut() {
      line.isDown = true;
      for (const { near } of links) near.destroy();
    },
  };
  return line;
}

test('solo play asks the server for nothing of online play', async ({ newPlayer }) => {
  const ann = await newPlayer('Ann');
  const asked = [];
  ann.page.on('request', (request) => asked.push(request.url()));
  await ann.withoutWebGl();
  await ann.visit(`${ann.server.origin}/#level=beginner`);
  await ann.win();
  await ann.menu('Terrains');
  expect(asked.filter((url) => /\/(api|online|rooms)\//.test(url))).toEqual([]);
  await ann.press('Escape', 'Escape');
  await ann.openOnline();
  await ann.signUp();
  // The win's rank points count towards the title.
  await expect
    .poll(() => sqlIn(ann.server.data, 'select soloPoints from user'))
    .toEqual([{ soloPoints: 50 }]);
  expect(await ann.page.evaluate(() => document.cookie)).toBe('');
});

test('a file and a static host carry none of it, and say how to play online', async ({ game, page }) => {
  const file = readFileSync('dist/index.html', 'utf8');
  expect(file).not.toMatch(/colyseus|WebSocket|Recovery code/i);
  const host = createServer((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(file),
  );
  await once(host.listen(0, '127.0.0.1'), 'listening');
  try {
    await game.withoutWebGl();
    await game.open();
    await game.menu(/Play online/);
    await expect(game.dialog()).toContainText('needs the game’s server');
    await page.goto(`http://127.0.0.1:${host.address().port}/#join=ABCDEF`);
    await expect(game.dialog()).toContainText('needs the game’s server');
  } finally {
    host.close().closeAllConnections();
  }
});

test('a press answers before the server does, and a cut line mends by itself', async ({
  newPlayer,
  server,
}) => {
  const ann = await newPlayer('Ann');
  const line = await lineTo(server);
  await ann.arrive(line.origin);
  await ann.choose(/Amateur/);
  const bot = await ann.playWithBot();
  const [mine, safe] = [await ann.nextMine(), await ann.next('dig')];

  line.hold();
  await ann.click(...mine, 'right');
  await ann.click(...safe);
  expect([await ann.tile(...mine), await ann.tile(...safe), (await ann.state()).minesLeft]).toEqual([
    'F',
    '.',
    39,
  ]);
  await expect(ann.page.getByRole('grid').locator('[data-pressed]')).toHaveCount(1);
  line.release();
  await expect.poll(() => ann.tile(...safe)).toMatch(/\d/);
  await expect(ann.page.getByRole('grid').locator('[data-pressed]')).toHaveCount(0);

  const rows = await ann.rows();
  line.cut();
  await expect(ann.says('Reconnecting')).toBeVisible();
  line.isDown = false;
  await expect(ann.says('Reconnecting')).toBeHidden();
  expect(await ann.rows()).toEqual(rows);

  // The back button asks, and the way out through the menu is a drop too, not a resignation.
  await ann.page.goBack();
  await ann.button('Play on').click();
  await ann.menu('New game');
  await ann.button('Start').click();
  await expect(ann.says('Your online game goes on')).toBeVisible();
  await bot.until(() => bot.state.players[0].awayMs !== null);
  await ann.openOnline();
  await expect.poll(() => ann.rows()).toEqual(rows);
  expect(await ann.says('Your online game goes on').count()).toBe(0);

  // Leaving while the line is down opens the lobby. The way back is there, and outlasts a try that fails.
  line.cut();
  await ann.button('Leave').click();
  await ann.dialog().getByRole('button', { name: 'Return' }).click();
  await expect(ann.notices()).toHaveCount(2);
  line.isDown = false;
  await ann.page.waitForTimeout(DOUBLE_MS);
  await ann.button('Return').click();
  await expect.poll(() => ann.rows()).toEqual(rows);
  await expect(ann.dialog()).toHaveCount(0);
  expect(await ann.notices().count()).toBe(0);
});

test('players are told what became of their game, after a crash or an absence', async ({
  newPlayer,
  server,
}) => {
  const ann = await newPlayer('Ann');
  await ann.arrive();
  await ann.playWithBot();
  await server.stop('SIGKILL');
  await expect(ann.says('Reconnecting')).toBeVisible();
  await server.start();
  await expect(ann.page.locator('.result')).toContainText(/No result.*you lose nothing/);
  await ann.button('Leave').click();

  const bot = await ann.playWithBot();
  await ann.page.goto('about:blank');
  await bot.clear();
  await server.stop('SIGKILL');
  await server.start();
  await ann.visit();
  await expect(ann.says('Defeat. Your rival cleared their field first.')).toBeVisible();
  expect(await ann.stored('seat')).toBeNull();
});

test('a nickname stays text, even one that the server would never have taken', async ({
  newPlayer,
  server,
}) => {
  const markup = '<img src=x><b>B';
  const bot = await Bot.signedUp(server);
  sqlIn(server.data, 'update user set name = ?, points = 1', markup);
  await bot.enter('invite', { ...DUEL, kind: 'coop' });
  const ann = await newPlayer('Ann');
  await ann.arrive();
  await ann.choose('Leaders');
  await expect(ann.page.locator('.leaders .name b')).toHaveText(markup);
  await ann.choose('Play');
  await ann.input('code').fill(bot.state.code.toLowerCase());
  await ann.press('Enter');
  await ann.started();
  bot.send({ type: 'cursor', cell: 0 });
  await expect(ann.page.locator('.partner-cursor')).toHaveText(markup);
  await expect(ann.page.locator('.players .other .name b')).toHaveText(markup);
  bot.drop();
  await expect(ann.says(`${markup} has lost the connection`)).toBeVisible();
  await expect(ann.page.locator('#ui img')).toHaveCount(0);
});
