import { Bot, PASSWORD } from '../server/support/bot';
import { accessibilityFaults } from './axe';
import { clippedOn } from './clipping';
import { expect, test } from './online';

/** Goes through every screen of online play by what is the same in both languages. */
async function tour(player, inspect) {
  const { page, server } = player;
  const click = (selector, index = 0) => page.locator(selector).nth(index).dispatchEvent('click');
  const radio = (index) => page.getByRole('radio').nth(index).check();
  const see = async (selector, name) => {
    await page.locator(selector).first().waitFor();
    await inspect(name);
  };

  await player.openOnline();
  await see('.any-level', 'open-lobby');
  await radio(4);
  await inspect('bot');
  await radio(2);
  await click('.screen-foot .primary');
  await see('.nickname', 'nickname');
  await player.openSignUp();
  await click('.sign-in .primary');
  await see('.problem:not(:empty)', 'sign-up');
  await radio(1);
  await click('.screen-body > .quiet');
  await see('input[name=code]', 'recover');
  await radio(0);
  await player.input('nickname').fill(player.nickname);
  await player.input('password').fill(PASSWORD);
  await click('dialog .primary');
  await see('.recovery', 'recovery-code');
  await click('.screen-foot button');
  await see('.queue-offers', 'queue');
  await click('.waiting .screen-foot button');
  await page.locator('.lobby').waitFor();
  await radio(2);
  await inspect('account');
  await click('.account-page .row');
  await inspect('change-password');
  await radio(0);

  const link = await player.invite();
  await inspect('waiting');
  const bot = await Bot.signedUp(server, 'Профессионал Щщщ');
  await bot.enter('join', { code: link });
  await player.started();
  await player.clear();
  // The page shows the win before it is stored, and until then the room takes no rematch.
  await bot.reaches('over');
  bot.send({ type: 'rematch' });
  await see('.result .accent:not(:empty)', 'victory');
  // On a phone on its side the players stand above the field, which keeps the width.
  await page.setViewportSize({ width: 740, height: 360 });
  await expect(page.locator('.players')).toHaveCSS('--edge', 'top');
  await click('.result .primary');
  await player.started();
  await inspect('duel');
  await player.press('Escape');
  await inspect('resign');
  await click('dialog .primary');
  await see('.result', 'defeat');
  await click('.result .screen-foot button');

  await radio(1);
  await see('.leaders', 'leaders');
  await radio(0);
  await radio(4);
  await page.getByRole('switch').check();
  await inspect('lobby');
  await bot.enter('join', { code: await player.invite() });
  await see('.gathering li + li .name', 'gathering');
  await player.startIfGathering(bot);
  await player.started();
  bot.drop();
  await see('.cards .card', 'co-op');
  await player.press('q');
  await click('.tile', 1);
  await see('.terrain .button', 'terrains');
  await click('.terrain .button');
  await see('.purchase', 'purchase');
}

for (const language of ['en', 'ru']) {
  test(`online screens are whole at three sizes and at 200% text, and axe finds nothing, in ${language}`, async ({
    newPlayer,
  }) => {
    test.setTimeout(300_000);
    const player = await newPlayer('Marguerite Woods');
    const { page } = player;
    await player.withoutWebGl();
    await player.visit(undefined, { language, motion: 'reduced' });
    await player.dismissNotices();
    const faults = [];
    await tour(player, async (screen) => {
      faults.push(...(await clippedOn(page, `${language}-online-${screen}`)));
      if (language !== 'en') return;
      const found = await accessibilityFaults(page);
      faults.push(...found.map((fault) => `${screen}: ${fault}`));
    });
    expect(faults).toEqual([]);
  });
}

test('an account changes its password, signs out, is recovered and is deleted', async ({ newPlayer }) => {
  const ann = await newPlayer('Ann');
  async function submit(fields) {
    for (const [name, value] of Object.entries(fields)) await ann.input(name).fill(value);
    await ann.press('Enter');
  }
  const code = await ann.arrive();
  await ann.choose('Account');
  await ann.button('Change password').click();
  await expect(ann.input('password')).toBeFocused();
  await submit({ password: PASSWORD, newPassword: 'something else' });
  await expect(ann.says('The password has been changed')).toBeVisible();
  await ann.button('Sign out').click();

  await ann.button('Sign in').click();
  await expect(ann.input('nickname')).toBeFocused();
  await submit({ nickname: 'Ann', password: PASSWORD });
  await expect(ann.says('The nickname or the password is wrong')).toBeVisible();
  await ann.input('nickname').fill('Typed');
  await ann.button('Forgot the password?').click();
  await expect(ann.input('nickname')).toHaveValue('Typed');
  await ann.choose('Sign in');
  await ann.button('Forgot the password?').click();
  await submit({ nickname: 'Ann', code, password: 'a third password' });
  await expect(ann.page.locator('.recovery input')).not.toHaveValue(code);
  await ann.button('I have kept it').click();

  await ann.choose('Account');
  await ann.button('Delete account').click();
  await submit({ password: 'a third password' });
  await expect(ann.button('Sign in')).toBeVisible();
  expect(JSON.parse(await ann.stored('profile')).data).not.toHaveProperty('online');
});

test('keys alone play a turn, are refused the partner’s, and ask for another game', async ({ newPlayer }) => {
  const ann = await newPlayer('Ann');
  await ann.arrive();
  await ann.choose(/Co-op/);
  await ann.choose(/Amateur/);
  await ann.page.getByRole('switch').check();
  const bot = await ann.playWithBot();
  await expect(ann.says('Your turn')).toBeVisible();

  let at = [8, 8];
  async function digByKeys([x, y]) {
    const steps = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
    await ann.press(
      ...steps(x - at[0], 'ArrowLeft', 'ArrowRight'),
      ...steps(y - at[1], 'ArrowUp', 'ArrowDown'),
      'Enter',
    );
    at = [x, y];
  }
  await ann.page.mouse.move(0, 0);
  await ann.press('ArrowLeft');
  await digByKeys(await ann.next('dig'));
  await expect(ann.says(`${bot.nickname}’s turn`)).toBeVisible();
  expect(await ann.tile(...at)).toMatch(/\d/);
  await digByKeys(await ann.next('dig'));
  await expect(ann.page.locator('.shaking')).toBeVisible();
  expect(await ann.tile(...at)).toBe('.');

  await ann.press('Escape', 'Tab', 'Enter');
  await expect(ann.page.locator('.result')).toContainText('You resigned');
  bot.send({ type: 'resign' });
  await expect(ann.button('Play again')).toBeEnabled();
  await ann.press('r');
  await bot.until(() => bot.state.players[0].wantsRematch);
  await ann.press('Escape');
  await expect(ann.button('Quick match')).toBeFocused();
});
