import { readFileSync } from 'node:fs';
import { policyOf } from '../../src/server/policy';
import { expect, GAME_URL, Game, PHONE, test } from './game';

test.use(PHONE);

const ADDRESS = 'http://127.0.0.1/';
const built = () => readFileSync(new URL(GAME_URL), 'utf8');
const beginningWith = (code) => built().replace(/<script type="module"[^>]*>/, (tag) => tag + code);

/** Serves each text in turn, under the policy that the game's server would send with it. */
async function open(page, ...texts) {
  await new Game(page).withoutWebGl();
  await page.route(ADDRESS, (route) => {
    const body = texts.shift();
    const headers = { 'content-type': 'text/html', 'content-security-policy': policyOf(body) };
    return route.fulfill({ body, headers });
  });
  await page.goto(ADDRESS);
}

const message = (page) => page.getByRole('alert').filter({ hasText: /could not start.*не запустилась/ });

for (const [fault, [broken, cause]] of Object.entries({
  'syntax that the browser does not know': [() => beginningWith('let a = #;'), /SyntaxError/],
  'a throw': [() => beginningWith('delete window.ResizeObserver;'), /ResizeObserver/],
  'a rejected promise': [() => beginningWith('delete Navigator.prototype.languages;'), /TypeError/],
  'a browser without modules': [() => built().replace('type="module"', 'type="unknown"'), /ISO MINES/],
  'a file that is cut short': [() => built().slice(0, 100_000), /ISO MINES/],
})) {
  test(`${fault} ends in a message, and its button starts the game`, async ({ page }) => {
    await open(page, broken(), built());
    await expect(message(page)).toContainText(cause);
    await page.getByRole('button', { name: /Try again/ }).tap();
    await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
    await expect(message(page)).toHaveCount(0);
  });
}

test('a start that hangs gets the message, which goes if the game starts after all', async ({ page }) => {
  await page.clock.install();
  const hanging = 'window.isoMines = { ready: new Promise((done) => { window.finish = done; }) }; throw 0;';
  await open(page, beginningWith(hanging));
  await expect(message(page)).toHaveCount(0);
  await page.clock.fastForward(20_000);
  await expect(message(page)).toBeVisible();
  await page.evaluate(() => window.finish());
  await expect(message(page)).toHaveCount(0);
});
