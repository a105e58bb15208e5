/**
 * Real touches. The steps of a gesture are sent together and carry their own times, so that a busy
 * machine cannot turn a tap into a hold.
 */
export class Fingers {
  /** The time on the last event, in ms. */
  time = Date.now();
  /** The game takes no touch from before it was shown, so the time catches up after each load. */
  isPageNew = true;

  static async on(game) {
    return new Fingers(game, await game.page.context().newCDPSession(game.page));
  }

  constructor(game, session) {
    this.game = game;
    this.session = session;
    game.page.on('domcontentloaded', () => (this.isPageNew = true));
  }

  /** Each step is `[ms since the last, 'Start' | 'Move' | 'End' | 'Cancel', ...points]`. */
  async do(...steps) {
    if (this.isPageNew) this.time = Math.max(this.time, Date.now());
    this.isPageNew = false;
    const sent = steps.map(([after, kind, ...points]) => {
      this.time += after;
      return this.session.send('Input.dispatchTouchEvent', {
        type: `touch${kind}`,
        touchPoints: points.map(({ x, y, id = 0 }) => ({ x, y, id })),
        timestamp: this.time / 1000,
      });
    });
    await Promise.all(sent);
  }

  /** Taps points one after another, `gap` ms apart, well after whatever came before. */
  tapAt(points, gap = 60) {
    return this.do(
      ...points.flatMap((point, index) => [
        [index === 0 ? 600 : gap, 'Start', point],
        [40, 'End'],
      ]),
    );
  }

  /** The second tap slips a little, and comes after the page has answered the first. */
  async doubleTap(point, slip = 9) {
    await this.tapAt([point]);
    await this.game.still();
    await this.do([150, 'Start', { x: point.x + slip, y: point.y + slip / 2 }], [40, 'End']);
  }

  async tap(x, y, times = 1) {
    await this.tapAt(Array(times).fill(await this.game.locate(x, y)));
  }

  /** Keeps the finger down until the cell changes. */
  async hold(x, y) {
    const before = await this.game.tile(x, y);
    await this.do([600, 'Start', await this.game.locate(x, y)]);
    await this.game.page.waitForFunction(
      ([column, row, tile]) => window.isoMines.state().rows[row][column] !== tile,
      [x, y, before],
    );
    await this.do([900, 'End']);
  }

  /** Drags, and rests before lifting, so that the field does not coast. */
  drag(from, dx, dy) {
    // The first step leaves the slop even on a short drag.
    const via = { x: from.x + dx / 2 + 20, y: from.y + dy / 2 };
    return this.do(
      [600, 'Start', from],
      [30, 'Move', via],
      [30, 'Move', { x: from.x + dx, y: from.y + dy }],
      [200, 'End'],
    );
  }

  /** Pans a cell to the middle of the screen, a thumb's travel at a time. */
  async bring(x, y) {
    const { width, height } = this.game.page.viewportSize();
    const within = (value, reach) => Math.max(-reach, Math.min(reach, value));
    for (let drags = 0; drags < 20; drags++) {
      const place = await this.game.locate(x, y);
      const [dx, dy] = [within(width / 2 - place.x, 260), within(height / 2 - place.y, 300)];
      if (Math.hypot(dx, dy) < 30) return;
      await this.drag({ x: (width - dx) / 2, y: (height - dy) / 2 }, dx, dy);
    }
    throw new Error(`The cell ${x},${y} cannot be brought to the middle.`);
  }
}

/** Waits until the element has made its entrance. Another may be removed in the middle of its own. */
export const middleOf = async (locator) => {
  await locator.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};
