import { test as base, expect } from '@playwright/test';
import { TILE_LETTERS } from '../../src/core/view';
import { writeLink } from '../../src/formats/link';
import { nextMoves } from '../../src/solver/bot';

export const GAME_URL = new URL('../../dist/index.html', import.meta.url).href;
export const DESKTOP = { viewport: { width: 1000, height: 700 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** The cheapest picture, as most tests are not about it. */
const QUICK = { quality: 'low', battery: true, muted: true };

/** The built game in one page. */
export class Game {
  errors = [];

  constructor(page) {
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error.message));
  }

  /** Opens the file afresh. `settings` are stored unless the browser has some already. */
  async open(hash = '', settings = {}) {
    await this.page.addInitScript(
      (data) => {
        try {
          const text = JSON.stringify({ format: 'iso-mines-settings', version: 1, data });
          if (!localStorage.getItem('iso-mines:settings')) localStorage.setItem('iso-mines:settings', text);
        } catch {
          // Some tests take storage away.
        }
      },
      { ...QUICK, ...settings },
    );
    await this.page.goto('about:blank');
    await this.page.goto(hash ? `${GAME_URL}#${hash}` : GAME_URL);
    await this.ready();
  }

  /** Opens a layout from `board()`, as practice. */
  openBoard(layout, { start = null, mode = 'classic', settings = {} } = {}) {
    return this.open(writeLink(layout, start && start[1] * layout.width + start[0], mode), settings);
  }

  async ready() {
    await this.page.evaluate(() => window.isoMines.ready);
    await this.still();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Waits until the camera has come to rest. */
  still() {
    return this.page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      const place = () => JSON.stringify(window.isoMines.locate(0, 0));
      for (let last = '', same = 0; same < 3; await frame()) {
        same = place() === last ? same + 1 : 0;
        last = place();
      }
    });
  }

  state = () => this.page.evaluate(() => window.isoMines.state());
  profile = () => this.page.evaluate(() => window.isoMines.profile());
  rows = async () => (await this.state()).rows;
  phase = async () => (await this.state()).phase;
  tile = async (x, y) => (await this.rows())[y][x];
  locate = (x, y) => this.page.evaluate((at) => window.isoMines.locate(...at), [x, y]);
  send = (kind, x, y) => this.page.evaluate((move) => window.isoMines.send(...move), [kind, x, y]);
  button = (name) => this.page.getByRole('button', { name, exact: typeof name === 'string' });
  stored = (name) => this.page.evaluate((key) => localStorage.getItem(key), `iso-mines:${name}`);

  async click(x, y, button = 'left') {
    const place = await this.locate(x, y);
    await this.page.mouse.click(place.x, place.y, { button });
  }

  /** Opens a screen from the menu. */
  async menu(name) {
    await this.button(/^(Menu|Меню)$/).click();
    await this.page.getByRole('dialog').getByRole('button', { name }).click();
  }

  /** What can be proved from the screen, as `[kind, x, y]`. */
  async provable() {
    const { rows, width, height, minesLeft } = await this.state();
    const tiles = Uint8Array.from(rows.join(''), (letter) => TILE_LETTERS.indexOf(letter));
    const mineCount = minesLeft + rows.join('').split('F').length - 1;
    return nextMoves({ width, height, mineCount, tiles }).map(({ kind, cell }) => [
      kind === 'mark' ? 'flag' : kind,
      cell % width,
      Math.floor(cell / width),
    ]);
  }

  /** The hidden layout, from the saved game: for tests that need a game to end one way. */
  async layout() {
    const { setup, log } = JSON.parse(await this.stored('game')).data.current.record;
    const mines = log.find((entry) => entry[1] === 'lay')[2];
    const at = (cell) => [cell % setup.width, Math.floor(cell / setup.width)];
    const cells = Array.from({ length: setup.width * setup.height }, (_, cell) => cell);
    return { mines: mines.map(at), safe: cells.filter((cell) => !mines.includes(cell)).map(at) };
  }

  /** Digs cells through the script API, twice where the first only brings the light. */
  digAll(cells) {
    return this.page.evaluate(async (all) => {
      const isClosed = (x, y) => '.#'.includes(window.isoMines.state().rows[y][x]);
      for (const [x, y] of all) {
        for (let tries = 0; tries < 2 && isClosed(x, y); tries++) await window.isoMines.send('dig', x, y);
      }
    }, cells);
  }

  async begin() {
    if ((await this.phase()) === 'ready') await this.send('dig', 4, 4);
    return this.layout();
  }

  /** Begins a game and makes it count, with five moves. */
  async makeCount() {
    const layout = await this.begin();
    for (const [x, y] of layout.mines.slice(1, 5)) await this.send('flag', x, y);
    return layout;
  }

  async win() {
    await this.digAll((await this.begin()).safe);
    expect(await this.phase()).toBe('won');
  }

  async lose() {
    await this.digAll((await this.begin()).mines.slice(0, 1));
    expect(await this.phase()).toBe('lost');
  }
}

/** `game` fails its test if the page throws. */
export const test = base.extend({
  game: async ({ page }, use) => {
    const game = new Game(page);
    await use(game);
    expect(game.errors).toEqual([]);
  },
});

export { expect };
