import { allCells } from '../../src/core/grid';
import { Tile } from '../../src/core/view';
import { nextMoves } from '../../src/solver/bot';
import { Bot, COOP, DUEL } from '../server/support/bot';
import { expect, test } from './online';

const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/** A cell that is provably a mine and has no flag. The bot digs until there is one. */
async function nextMine(bot) {
  for (;;) {
    const moves = nextMoves(bot.view);
    const mine = moves.find(({ kind }) => kind === 'mark');
    if (mine) return mine.cell;
    await bot.move(moves[0]);
  }
}

test('four gather by a link, each in a colour, and the result says who did what', async ({
  newPlayer,
  server,
}) => {
  const ann = await newPlayer('Ann', SMALL_PHONE);
  const { page } = ann;
  const colorAt = (cell) => expect(page.locator(`#cell-${cell % 30}-${Math.floor(cell / 30)}`));
  const [bots] = await Promise.all([
    Promise.all(['Bob', 'Cleo', 'Marguerite Woods'].map((name) => Bot.signedUp(server, name))),
    ann.arrive(),
  ]);
  const [bob, cleo, marguerite] = bots;
  await ann.choose(/Co-op/);
  await ann.choose(/Extreme/);
  const code = await ann.invite();
  await expect(ann.button('Start')).toBeDisabled();
  await bob.enter('join', { code });
  await cleo.enter('join', { code });
  await expect(page.locator('.gathering li')).toHaveText([/^Ann/, /^Bob/, /^Cleo/, 'Free seat']);
  await expect(ann.button('Start')).toBeEnabled();
  await marguerite.enter('join', { code });
  await Promise.all([ann.started(), ...bots.map((bot) => bot.reaches('playing'))]);

  const flags = [];
  await test.step('flags and cursors keep their owners, through a reload with no network', async () => {
    for (const bot of bots) {
      await bot.until(() => flags.every((cell) => bot.view.tiles[cell] === Tile.flag));
      flags.push(await nextMine(bot));
      await bot.move({ kind: 'mark', cell: flags.at(-1), mark: 'flag' });
    }
    const own = await nextMine(marguerite);
    await ann.send('flag', own % 30, Math.floor(own / 30));
    flags.unshift(own);
    await expect(page.locator('.partner-cursor')).toHaveText(['Bob', 'Cleo', 'Marguerite Woods']);

    await page.route(/\/(api\/|healthz)/, (route) => route.abort());
    await page.reload();
    await expect(ann.dialog()).toContainText('Reconnecting…');
    await page.unrouteAll();
    await expect(ann.dialog()).toHaveCount(0);
    for (const [color, cell] of flags.entries())
      await colorAt(cell).toHaveAttribute('data-color', `${color}`);
    await expect(page.locator('.players li')).toHaveCount(4);
    for (const name of await page.locator('.players b').all())
      await expect(name).toBeInViewport({ ratio: 1 });
  });

  await test.step('the result names who dug the mine, and those who ask play again', async () => {
    await cleo.until(
      () => allCells(cleo.view).filter((cell) => cleo.view.tiles[cell] === Tile.flag).length === 4,
    );
    await cleo.move({ kind: 'dig', cell: await nextMine(cleo) });
    await expect(page.locator('.result')).toContainText('Cleo dug up a mine.');
    const { team } = await cleo.outcome();
    await expect(page.locator('.team tbody tr')).toHaveText(
      team.map(({ nickname, cells }) => `${nickname} ${nickname === 'Cleo' ? 'mine' : ''}${cells}1`),
    );
    await expect(page.locator('.team tbody tr').last()).toBeInViewport({ ratio: 1 });
    await bob.reaches('over');
    bob.send({ type: 'rematch' });
    await ann.button('Play again').dblclick();
    await expect(ann.says('Waiting for Cleo, Marguerite Woods.')).toBeVisible();
    await ann.button('Start now').tap();
    await ann.started();
    await expect(page.locator('.players li')).toHaveText([/^Ann/, /^Bob/]);
  });
});

test('a result that was missed is told once on another device, and an early drop at once', async ({
  newPlayer,
  server,
}) => {
  const [phone, bob] = await Promise.all(['Ann', 'Bob'].map((name) => Bot.signedUp(server, name)));
  const ann = await newPlayer('Ann');
  async function playOnPhone() {
    await phone.enter('invite', COOP);
    await bob.enter('join', { code: phone.state.code });
    await bob.reaches('playing');
    await bob.move({ kind: 'dig', cell: await nextMine(bob) });
    await phone.outcome();
    phone.send({ type: 'leave' });
    await bob.until(() => bob.state.players[0].hasLeft);
  }
  const [name, value] = phone.cookie.split('=');
  await ann.page.context().addCookies([{ name, value, url: server.origin }]);
  await ann.withoutWebGl();
  await Promise.all([ann.visit(), playOnPhone()]);
  await ann.dismissNotices();

  await ann.openOnline();
  await expect(ann.dialog()).toContainText(/Your online game has ended.*Bob dug up a mine/);
  await expect(ann.page.locator('.team tbody tr')).toHaveText([/^Ann 00$/, /^Bob mine/]);
  await expect.poll(async () => (await phone.ask('missed', { seen: [] })).games).toEqual([]);
  await ann.press('Escape');

  await playOnPhone();
  await ann.button('Quick match').click();
  await expect(ann.says(/Bob dug up a mine. Ann: 0 cells, 0 flags. Bob: /)).toBeVisible();

  await bob.enter('quick', DUEL);
  await bob.reaches('countdown');
  bob.drop();
  await expect(ann.says('this duel will not count')).toBeVisible();
});
