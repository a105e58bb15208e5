import { Bot } from '../server/support/bot';
import { BUILT_CLI, Server } from '../server/support/server';
import { OLDEST, testIn } from './engines/drivers';
import { expect, QUICK, test } from './game';

const [TAB, ENTER, ESCAPE] = ['\uE004', '\uE006', '\uE00C'];

testIn(OLDEST, 'plays solo, an expedition and online with no error', async (driver, atExit) => {
  const server = await new Server(BUILT_CLI).start();
  atExit(() => server.dispose());
  const until = (expression) =>
    expect.poll(() => driver.run(expression), { message: expression, timeout: 60_000 });
  const heading = () => until('document.querySelector("dialog[open] h2")?.textContent ?? null');
  const errors = () =>
    driver.output().match(/^(JavaScript error: (blob:)?http|console\.error: (?!.*\.jsm)).*/gm) ?? [];

  /** Clicks the last button that has these words. It is tried again while something covers it. */
  const press = (words) =>
    expect(async () => {
      const value = `(//button[starts-with(normalize-space(), "${words}") or @aria-label="${words}"])[last()]`;
      const [id] = Object.values(await driver.call('POST', '/element', { using: 'xpath', value }));
      await driver.call('POST', `/element/${String(id)}/click`, {});
    }).toPass({ timeout: 60_000 });
  const keep = async (name) =>
    test.info().attach(name, { body: await driver.screenshot(), contentType: 'image/png' });
  async function digInTheMiddle() {
    const { x, y } = await driver.run('isoMines.locate(4, 4)');
    await driver.dig(x, y);
    await until('isoMines.state().phase').toBe('playing');
  }

  const settings = JSON.stringify({ format: 'iso-mines-settings', version: 1, data: QUICK });
  await driver.goto(`${server.origin}/icon-192.png`);
  await driver.run(`localStorage.setItem('iso-mines:settings', '${settings}')`);
  await driver.goto(`${server.origin}/#level=beginner&seed=7&lang=en`);
  await driver.run('isoMines.ready.then(() => true)');
  expect(await driver.run('[typeof HTMLDialogElement, CSS.supports("selector(:has(a))")]')).toEqual([
    'undefined',
    false,
  ]);
  await digInTheMiddle();
  await keep('solo');

  await test.step('screens are modal', async () => {
    await press('Menu');
    await keep('menu');
    await press('Settings');
    await heading().toBe('Settings');
    await keep('settings');
    await driver.type(TAB.repeat(25));
    expect(await driver.run('document.activeElement.closest("dialog") !== null')).toBe(true);
    await driver.type(ESCAPE);
    await heading().not.toBe('Settings');
  });

  await test.step('an expedition starts', async () => {
    await press('Expedition');
    await heading().toBe('Expedition');
    await keep('packs');
    await press('Start');
    await until('document.querySelectorAll(".story .action").length').toBeGreaterThan(0);
    await keep('story');
    await press('Leave the run');
  });

  await test.step('a duel is played, in the online client’s own styles', async () => {
    await press('Menu');
    await press('Play online');
    await until('document.querySelectorAll(".kinds").length').toBe(1);
    await keep('lobby');
    await press('Invite a friend');
    await until('document.activeElement.name').toBe('nickname');
    await driver.type(`Ann${ENTER}`);
    await until('document.querySelectorAll(".waiting input").length').toBe(1);
    const bot = await Bot.signedUp(server, 'Bob');
    await bot.enter('join', { code: await driver.run('document.querySelector(".waiting input").value') });
    await until('isoMines.state().phase').toBe('playing');
    await until(
      '[...document.querySelectorAll(".players")].map((band) => getComputedStyle(band).position)',
    ).toEqual(['fixed']);
    await bot.until(() => bot.view?.phase === 'playing');
    await bot.clear();
    await until('document.querySelectorAll(".room-panel.lost").length').toBe(1);
    await keep('duel');
  });

  expect(errors()).toEqual([]);
  // An error of the page's own does show there.
  await driver.run('isoMines.ready.then(() => { setTimeout(isoMines.locate, 0, -1, -1); })');
  await expect.poll(errors).toEqual([expect.stringContaining('no cell')]);
});
