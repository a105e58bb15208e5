import { expect, PHONE, test } from './game';

test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

test('the speed test loses one Extreme game, wins another, and reports without a request', async ({
  game,
  page,
}) => {
  const requests = [];
  page.on('request', (request) => /^https?:/.test(request.url()) && requests.push(request.url()));
  await page.clock.install();
  await game.open('bench');
  const phases = new Set();
  for (let second = 0; second < 70 && !(await page.getByRole('dialog').isVisible()); second++) {
    const { phase, width } = await game.state();
    phases.add(`${width} ${phase}`);
    await page.clock.fastForward(2000);
  }
  expect([...phases]).toEqual(expect.arrayContaining(['30 playing', '30 lost', '30 won']));

  await expect(page.getByRole('dialog')).toContainText('Quality: Low');
  await game.button('Copy').click();
  const report = await page.evaluate(() => navigator.clipboard.readText());
  expect(report).toMatch(/quality low, [1-9]\d* frames; p50 [\d.]+ ms.* p99 .*360x740/);
  expect([requests, (await game.profile()).games]).toEqual([[], 0]);
});
