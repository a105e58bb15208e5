import { readFileSync } from 'node:fs';
import { expect, test } from './game';

test.use({ viewport: { width: 360, height: 480 } });

test.beforeEach(async ({ game }) => {
  const { profile, replays } = JSON.parse(readFileSync('tests/samples/storage-of-release-2.json', 'utf8'));
  await game.withoutWebGl();
  await game.store('profile', JSON.stringify(profile));
  await game.store('replays', JSON.stringify(replays));
  await game.open('', { motion: 'reduced' });
});

test('a replay and a screen lead back to the tab and the place that they were opened from', async ({
  game,
  page,
}) => {
  await game.menu('Replays');
  const oldest = game.dialog().locator('.row').last();
  await oldest.click();
  await game.button('Back to the list').click();
  await expect(oldest).toBeInViewport();
  await game.press('Escape');
  await game.button('Replays').click();
  await expect(game.dialog().locator('.row').first()).toBeInViewport();
  await game.press('Escape');

  await game.button('Profile').click();
  const records = page.getByRole('radio', { name: 'Records' });
  await records.check();
  for (const [name, next] of [
    [/Watch the replay/, '.viewer-title'],
    ['History', '.history'],
  ]) {
    await game.button(name).first().click();
    await page.locator(next).waitFor();
    await page.goBack();
    await expect(records).toBeChecked();
  }
});

test('by keys, a replay leads back to its row, and the list to its button in the menu', async ({ game }) => {
  await game.press('q');
  await game.button('Replays').press('Enter');
  const second = game.dialog().locator('.row').nth(1);
  await second.press('Enter');
  await game.button('Back to the list').waitFor();
  await game.press('Escape');
  await expect(second).toBeFocused();
  await game.press('Escape');
  await expect(game.button('Replays')).toBeFocused();
});

test('a reload keeps a replay where it stood, until it is left', async ({ game }) => {
  await game.drop('replay.json', readFileSync('tests/samples/replay-1.json'));
  await game.until('won');
  const end = await game.state();
  await game.reload();
  expect(await game.state()).toEqual(end);
  await game.button('Back to the game').click();
  await game.reload();
  expect(await game.phase()).toBe('ready');
});
