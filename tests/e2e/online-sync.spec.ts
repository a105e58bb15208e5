import { PASSWORD } from '../server/support/bot';
import { expect, test } from './online';

async function signIn(player, nickname) {
  await player.openOnline();
  await player.button('Sign in').click();
  await player.choose('Sign in');
  await player.input('nickname').fill(nickname);
  await player.input('password').fill(PASSWORD);
  await player.input('password').press('Enter');
}

const gamesOf = async (player) => (await player.profile()).games;

test('two devices play offline and converge, after the second has been asked whose its progress is', async ({
  newPlayer,
}) => {
  const [phone, laptop] = [await newPlayer('Anna'), await newPlayer('Anna')];
  const asked = [];
  laptop.page.on('request', (request) => request.url().includes('/api/') && asked.push(request.url()));
  for (const player of [phone, laptop]) {
    await player.withoutWebGl();
    await player.visit();
    await player.win();
  }
  await phone.openOnline();
  await phone.signUp();
  await phone.choose('Account');
  await expect(phone.says('Your solo progress is saved in the account.')).toBeVisible();
  expect(asked).toEqual([]);

  await signIn(laptop, 'Anna');
  await expect(laptop.says('This browser holds 1 solo game')).toBeVisible();
  await laptop.button('Keep apart').click();
  await laptop.choose('Account');
  await expect(laptop.says('is kept apart from the account')).toBeVisible();
  expect(await gamesOf(laptop)).toBe(1);
  await laptop.button('Add it to the account…').click();
  await laptop.button('Mine: merge').click();
  await expect.poll(() => gamesOf(laptop)).toBe(2);
  await expect(laptop.says('Your solo progress is saved in the account.')).toBeVisible();

  for (const player of [phone, laptop]) {
    await player.page.context().setOffline(true);
    await player.press('Escape');
    await player.follow('level=beginner');
    await player.win();
  }
  for (const player of [phone, laptop]) await player.page.context().setOffline(false);
  await expect
    .poll(async () => {
      // A page syncs whenever it comes into sight.
      for (const player of [phone, laptop])
        for (const isHidden of [true, false]) await player.setHidden(isHidden);
      return [await gamesOf(phone), await gamesOf(laptop)];
    })
    .toEqual([4, 4]);
  const totalsOf = async (player) => {
    const { achievements, ...rest } = await player.profile();
    return { ...rest, achievements: new Set(achievements) };
  };
  await expect(async () => expect(await totalsOf(phone)).toEqual(await totalsOf(laptop))).toPass({
    timeout: 15_000,
  });

  await phone.openOnline();
  await phone.choose('Account');
  await phone.button('Delete account').click();
  await phone.input('password').fill(PASSWORD);
  await phone.input('password').press('Enter');
  await expect(phone.button('Sign in')).toBeVisible();
  await laptop.reload();
  await expect.poll(async () => (await laptop.data('profile')).online).toBeUndefined();
  expect(await gamesOf(laptop)).toBe(4);
});
