import { DESKTOP, expect, ORCHARD, test } from './game';

test.use(DESKTOP);

test('the built game sounds from the first click, and is silent while muted or hidden', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.device = this;
      }
    };
    window.OscillatorNode = class extends OscillatorNode {
      start(when) {
        window.hasPlayed = true;
        super.start(when);
      }
    };
  });
  const device = () => expect.poll(() => page.evaluate(() => window.device?.state));
  await game.withoutWebGl();
  await game.openBoard(ORCHARD, { settings: { muted: false } });
  await game.click(1, 1);
  await page.waitForFunction(() => window.hasPlayed);

  await game.press('m');
  await device().toBe('suspended');
  await game.press('m');
  await device().toBe('running');
  await game.setHidden(true);
  await device().toBe('suspended');
  await game.setHidden(false);
  await game.press('p');
  await device().toBe('running');
});
