import { writeLink } from '../../src/formats/link';
import { board } from '../support/boards';
import { clippedOn } from './clipping';
import { Fingers } from './fingers';
import { DESKTOP, expect, PHONE, test } from './game';

/** Opened from below, its second row reads 2 2 1 1 1. */
const LEDGE = `${writeLink(board('**..*', '.....', '.....'), 11, 'classic')}&controls=quick`;

test.beforeEach(({ game }) => game.withoutWebGl());

test.describe('with a mouse and keys', () => {
  test.use(DESKTOP);

  test('a link turns quick controls on for the visit; a double click is one move', async ({ game, page }) => {
    await game.open(LEDGE);
    const { x, y } = await game.locate(0, 1);
    await page.mouse.dblclick(x, y);
    await expect(game.text('2 flags placed. Mines left: 1')).toBeAttached();
    await game.press('ArrowRight', 'Enter');
    expect(await game.moves()).toEqual(['flagAround 0,1', 'chord 1,1']);
    expect((await game.data('settings')).controls).not.toBe('quick');

    await game.reload();
    expect((await game.rows())[0]).toBe('FF1..');
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('quick controls are offered beside a first large field, and once', async ({ game, page }) => {
    const offer = page.getByRole('region', { name: 'Try quick controls?' });
    const fingers = await Fingers.on(game);
    await game.open('level=beginner');
    await game.notices().getByRole('button').tap();
    await expect(offer).toHaveCount(0);
    await game.follow('level=extreme&mode=precision');
    await expect(offer).toHaveCount(0);

    await game.follow('level=extreme');
    expect((await game.locate(29, 23)).y).toBeLessThan((await offer.boundingBox()).y - 12);
    expect(await clippedOn(page, 'quick-offer')).toEqual([]);
    await page.evaluate(() => document.documentElement.style.removeProperty('font-size'));
    await page.setViewportSize(PHONE.viewport);
    await game.still();
    await fingers.tap(15, 12);
    await game.until('playing');
    await expect(offer).toHaveCount(0);
    await expect
      .poll(() => game.data('settings'))
      .toMatchObject({ controls: 'classic', hadQuickOffer: true });
    await game.follow('level=pro');
    await expect(offer).toHaveCount(0);
  });

  test('the lesson takes quick taps, and a hold can be as short as 150 ms', async ({ game, page }) => {
    await game.open('controls=quick', { holdMs: 150 });
    await game.notices().getByRole('button').tap();
    await game.tapAfterPause(game.button(/New here/));
    const fingers = await Fingers.on(game);
    for (const [instruction, x, y] of [
      ['Tap the cell with the tick', 1, 4],
      ['Tap the framed 1 to flag', 2, 3],
      ['Tap the cell with the tick', 3, 1],
      ['Tap the framed 1.', 4, 3],
    ]) {
      await expect(page.locator('.lesson')).toContainText(instruction);
      await fingers.tap(x, y);
    }
    await expect(page.locator('.lesson')).toContainText('On your own');
    await fingers.do([600, 'Start', await game.locate(6, 2)], [170, 'End']);
    await expect.poll(() => game.tile(6, 2)).toBe('F');
  });

  test('a double tap accepts the offer, digs nothing and starts no clock', async ({ game }) => {
    await game.open('level=extreme');
    const { x, y } = await game.button('Turn on').boundingBox();
    await (await Fingers.on(game)).doubleTap({ x: x + 20, y: y + 10 });
    await expect.poll(async () => (await game.data('settings')).controls).toBe('quick');
    expect(await game.state()).toMatchObject({ phase: 'ready', timeMs: 0 });
  });
});
