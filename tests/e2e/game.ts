import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { TILE_LETTERS } from '../../src/core/view';
import { writeLink } from '../../src/formats/link';
import { DOUBLE_MS } from '../../src/input/moves';
import { EMPTY_PROFILE } from '../../src/progress/profile';
import { nextMoves } from '../../src/solver/bot';
import { board } from '../support/boards';

export const GAME_URL = new URL('../../dist/index.html', import.meta.url).href;
export const DESKTOP = { viewport: { width: 1000, height: 700 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Nearly every safe cell is a 1, so a dig opens one cell and a chord a few. */
export const ORCHARD = board(
  '*..*..*..',
  '.........',
  '.........',
  '*..*..*..',
  '.........',
  '.........',
  '*..*..*..',
  '.........',
  '........*',
);

/** The cheapest picture, as most tests are not about it. */
export const QUICK = { quality: 'low', battery: true, muted: true };

/** The built game in one page. */
export class Game {
  errors = [];

  constructor(page) {
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error.message));
    // The game would fall back to the plain grid, and most tests would pass on it.
    page.on(
      'console',
      (line) => line.text().startsWith('The graphics failed') && this.errors.push(line.text()),
    );
  }

  /** Opens the file afresh. `settings` are stored unless the browser has some already. */
  async open(hash = '', settings = {}) {
    const data = { ...QUICK, ...settings };
    await this.store('settings', JSON.stringify({ format: 'iso-mines-settings', version: 1, data }), false);
    await this.page.goto('about:blank');
    await this.page.goto(hash ? `${GAME_URL}#${hash}` : GAME_URL);
    await this.ready();
  }

  /** Opens a layout from `board()`, as practice. */
  openBoard(layout, { start = null, mode = 'classic', settings = {} } = {}) {
    return this.open(writeLink(layout, start && start[1] * layout.width + start[0], mode), settings);
  }

  /** Follows a link in the page that is open, which is quicker than loading it again. */
  async follow(hash) {
    await this.page.evaluate(
      (link) =>
        new Promise((resolve) => {
          addEventListener('hashchange', () => resolve(), { once: true });
          location.hash = link;
        }),
      hash,
    );
    await this.still();
  }

  /** The game finds this text in storage the next time that it starts. */
  store(name, text, replaces = true) {
    return this.page.addInitScript(
      ([key, value, mark]) => {
        // On file:// Chromium can hand a script that runs before parsing a storage that is thrown away.
        const write = () => {
          try {
            if (mark ? sessionStorage.getItem(mark) : localStorage.getItem(key)) return;
            if (mark) sessionStorage.setItem(mark, 'done');
            localStorage.setItem(key, value);
          } catch {
            // Some tests take storage away.
          }
        };
        document.addEventListener('readystatechange', write, { once: true });
      },
      [`iso-mines:${name}`, text, replaces && crypto.randomUUID()],
    );
  }

  storeProfile(changes) {
    const data = { ...EMPTY_PROFILE, ...changes };
    return this.store('profile', JSON.stringify({ format: 'iso-mines-profile', version: 1, data }));
  }

  /** Before `open`: the field is the plain grid. That is far cheaper, where the picture is not the subject. */
  withoutWebGl() {
    return this.page.addInitScript(() => {
      // oxlint-disable-next-line typescript/unbound-method
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
      };
    });
  }

  /** Before `open`: the stage runs as ever, but its draws are dropped and no land is painted. Those are most of a test's cost. */
  withoutPixels() {
    return this.page.addInitScript(() => {
      for (const call of ['drawElements', 'drawElementsInstanced', 'generateMipmap'])
        WebGL2RenderingContext.prototype[call] = () => {};
      // oxlint-disable-next-line typescript/unbound-method
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (request, ...rest) {
        if (request?.reach) this.dispatchEvent(new MessageEvent('message', { data: null }));
        else postMessage.call(this, request, ...rest);
      };
    });
  }

  /** A headless page is never hidden by itself. */
  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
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

  data = async (name) => JSON.parse(await this.stored(name))?.data;
  storage = () => this.page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  until = (phase) => expect.poll(this.phase, { intervals: [20, 50, 100] }).toBe(phase);
  text = (words) => this.page.getByText(words, { exact: typeof words === 'string' });
  notices = () => this.page.locator('.message');
  dialog = () => this.page.getByRole('dialog');

  /** The player's moves in the saved game, wasted ones too, as `dig 1,2`. */
  async moves() {
    const { setup, log } = (await this.data('game')).current.record;
    return log
      .filter(([, kind]) => ['dig', 'chord', 'flagAround', 'flag', 'question', 'none'].includes(kind))
      .map(([, kind, cell]) => `${kind} ${cell % setup.width},${Math.floor(cell / setup.width)}`);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Plays by logic alone until the game ends, making each move with `act(kind, x, y)`. */
  async solve(act) {
    while ((await this.phase()) === 'playing') {
      const moves = await this.provable();
      expect(moves).not.toEqual([]);
      for (const [kind, x, y] of moves) {
        if (kind === 'dig' && (await this.tile(x, y)) === '.') await act(kind, x, y);
        else if (kind !== 'dig' && (await this.phase()) === 'playing') await act(kind, x, y);
      }
    }
  }

  /** Gives a file to the picker that a button opens. */
  async pick(button, name, content) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.button(button).click();
    await (await chooser).setFiles({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(content),
    });
  }

  drop(name, content) {
    return this.page.evaluate(
      ([fileName, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], fileName));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, [...Buffer.from(content)]],
    );
  }

  /** The bytes of the file that a button saves. */
  async download(button) {
    const download = this.page.waitForEvent('download');
    await this.button(button).click();
    return readFileSync(await (await download).path());
  }

  async click(x, y, button = 'left') {
    const place = await this.locate(x, y);
    await this.page.mouse.click(place.x, place.y, { button });
  }

  /** Opens a screen from the menu. */
  async menu(name) {
    await this.button(/^(Menu|Меню)$/).click();
    await this.page.getByRole('dialog').getByRole('button', { name }).click();
  }

  /** Taps a control late enough that the game cannot take it for the second half of a double tap. */
  async tapAfterPause(control) {
    await this.page.waitForTimeout(DOUBLE_MS);
    await control.tap();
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
  /** Whether the stage really draws. playwright.config.ts lists the specs that look at its picture. */
  pixels: [false, { option: true }],
  game: async ({ page, pixels }, use) => {
    const game = new Game(page);
    if (!pixels) await game.withoutPixels();
    await use(game);
    expect(game.errors).toEqual([]);
  },
});

export { expect };
