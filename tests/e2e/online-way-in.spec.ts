import { Bot, DUEL, PASSWORD } from '../server/support/bot';
import { PHONE } from './game';
import { expect, test } from './online';

test('a guest joins by a link with one tap, wins, and becomes an account though the answer is lost', async ({
  newPlayer,
  server,
}) => {
  const host = await Bot.asGuest(server, 'Bob');
  await host.enter('invite', DUEL);
  const ann = await newPlayer('Ann', PHONE);
  const { page } = ann;
  await ann.withoutWebGl();
  await ann.visit(`${server.origin}/#join=${host.state.code}`);

  await test.step('the invitation outlasts a reload, the back button and a dead network', async () => {
    await expect(ann.dialog()).toContainText(/Bob invites you.*Duel · Beginner/);
    await ann.reload();
    await expect(ann.says('Bob invites you')).toBeVisible();
    await expect.poll(() => page.evaluate(() => history.state)).toBe('iso-mines');
    await page.goBack();
    await expect(ann.says('Your invitation waits')).toBeVisible();
    await page.route('**/api/*', (route) => route.abort());
    await ann.openOnline();
    await expect(ann.dialog()).toContainText(/No connection.*Start the duel/);
    await page.unroute('**/api/*');
    await ann.tapAfterPause(ann.button('Try again'));
  });

  // A notice that ran out now would move the button from under the finger.
  await ann.input('nickname').waitFor();
  await ann.dismissNotices();
  const nickname = await ann.input('nickname').inputValue();
  await ann.tapAfterPause(ann.button('Play'));
  await ann.started();
  expect(host.state.players[1].nickname).toBe(nickname);
  await ann.clear();
  await ann.button('Leave').click();

  await ann.choose('Account');
  await ann.button('Create account').click();
  await expect(ann.input('nickname')).toHaveValue(nickname);
  await ann.input('password').fill(PASSWORD);
  await page.route('**/api/sign-up', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await ann.input('password').press('Enter');
  await expect(ann.says('The server does not answer')).toBeVisible();
  // Whatever comes at the moment that the code appears must not close it.
  const isStillShown = page.evaluate(async () => {
    const find = () => document.querySelector('.recovery');
    await new Promise((resolve) =>
      new MutationObserver(() => find() && resolve()).observe(document.body, {
        childList: true,
        subtree: true,
      }),
    );
    for (const button of find().querySelectorAll('.screen-head button, .screen-foot button')) button.click();
    dispatchEvent(new PopStateEvent('popstate', { state: 'iso-mines-beneath' }));
    await new Promise(requestAnimationFrame);
    return find() !== null;
  });
  await ann.input('password').press('Enter');
  expect(await isStillShown).toBe(true);
  const code = await page.locator('.recovery input').inputValue();
  await ann.button('I have kept it').click();
  await expect(page.locator('.lobby h2')).toContainText(/NoviceCoins: 10$/);
  await new Bot(server).ask('recover', { nickname, code, password: 'another password' });
});

test('a stranger sees who waits, queues, plays solo, and is called over with nothing dug or lost', async ({
  newPlayer,
  server,
}) => {
  const bob = await Bot.asGuest(server, 'Bob');
  const ann = await newPlayer('Ann');
  const { page } = ann;
  await ann.withoutWebGl();
  await ann.visit();
  await ann.dismissNotices();
  await ann.makeCount();
  const soloMoves = await ann.moves();
  await bob.enter('quick', { kind: 'coop', level: 'pro' });
  await page.route('**/healthz', (route) => route.abort(), { times: 1 });
  await ann.openOnline();
  await expect(ann.dialog()).toContainText('No connection');
  await expect(ann.dialog()).not.toContainText('npm start');
  await ann.button('Try again').click();
  await expect(page.getByRole('radio', { name: /Co-op 1 player waiting/ })).toBeVisible();
  await ann.button(/Any level.*Nobody is waiting/).click();
  await ann.input('nickname').fill('Ann');
  await ann.press('Enter');
  await ann.button('Play solo').click();
  await ann.reload();
  await expect(page.locator('html')).toHaveClass(/in-queue/);

  // Whatever comes up is pressed at once, as by a finger that was on its way to the field.
  const strayTap = page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver((_, observer) => {
          const button = document.querySelector('.call .primary');
          if (!button) return;
          observer.disconnect();
          resolve(button.click());
        }).observe(document.body, { childList: true, subtree: true });
      }),
  );
  await bob.enter('quick', { kind: 'duel', level: 'amateur' });
  await strayTap;
  await expect(page.locator('.call:not(.arriving)')).toContainText(/Bob.*Duel · Amateur/);
  expect([bob.state.stage, await ann.phase()]).toEqual(['waiting', 'paused']);
  await ann.button('Play').dblclick();
  await bob.reaches('countdown');
  await expect.poll(async () => (await ann.state()).width).toBe(16);
  bob.send({ type: 'leave' });
  await ann.button('Leave').click();
  await ann.press('Escape');
  await ann.until('playing');
  expect(await ann.moves()).toEqual(soloMoves);
});

test('a mistyped code keeps the host’s invitation, and a password changed elsewhere is explained', async ({
  newPlayer,
  server,
}) => {
  const ann = await newPlayer('Ann');
  await ann.arrive();
  const link = await ann.invite();
  await ann.openOnline();
  await ann.input('code').fill('222222');
  await ann.press('Enter');
  await expect(ann.says('No room has this code')).toBeVisible();
  const bob = await Bot.asGuest(server, 'Bob');
  await bob.enter('join', { code: link });
  await bob.reaches('countdown');

  const phone = new Bot(server, 'Ann');
  await phone.signIn();
  const change = { password: PASSWORD, newPassword: 'a new password' };
  await phone.ask('change-password', change);
  await expect(ann.says('You have been signed out')).toBeVisible();
  await ann.openOnline();
  await expect(ann.dialog()).toContainText('the password was changed on another device');
  await expect(ann.input('nickname')).toHaveValue('Ann');
  await ann.input('password').fill(change.newPassword);
  await ann.input('password').press('Enter');
  await ann.page.locator('.lobby .coins').first().waitFor();
  expect(await ann.says('You have been signed out').count()).toBe(0);

  await test.step('a new password that would end a game on another device asks twice', async () => {
    await phone.signIn(change.newPassword);
    await bob.enter('invite', DUEL);
    await phone.enter('join', { code: bob.state.code });
    await phone.until(() => phone.state.matchId);
    await ann.choose('Account');
    await ann.button('Change password').click();
    await ann.input('password').fill(change.newPassword);
    await ann.input('newPassword').fill(PASSWORD);
    await ann.press('Enter');
    await expect(ann.says('You are in a game')).toBeVisible();
    expect(phone.closedWith).toBeNull();
    await ann.press('Enter');
    await expect(ann.says('The password has been changed')).toBeVisible();
  });
});
