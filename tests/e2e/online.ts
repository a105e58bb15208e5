import { test as base } from '@playwright/test';
import { PASSWORD } from '../server/support/bot';
import { BUILT_CLI, Server } from '../server/support/server';
import { DESKTOP, expect, Game } from './game';

const QUICK = { quality: 'low', battery: true, muted: true };

/** The served game, in a browser of its own. */
export class Player extends Game {
  constructor(page, server, nickname) {
    super(page);
    this.server = server;
    this.nickname = nickname;
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.errors.push(message.text());
    });
  }

  async visit(address = this.server.origin, settings = QUICK) {
    await this.page.addInitScript((data) => {
      const text = JSON.stringify({ format: 'iso-mines-settings', version: 1, data });
      if (location.protocol !== 'about:' && !localStorage.getItem('iso-mines:settings'))
        localStorage.setItem('iso-mines:settings', text);
    }, settings);
    await this.page.goto(address);
    await this.ready();
  }

  text = (words) => this.page.getByText(words).first();
  input = (name) => this.page.locator(`input[name=${name}]`);
  choose = (name) => this.page.getByRole('radio', { name }).check();
  openOnline = () => this.menu(/Play online|Игра по сети/);

  /** From the sign-in screen. Returns the recovery code. */
  async signUp() {
    await this.input('nickname').fill(this.nickname);
    await this.input('password').fill(PASSWORD);
    await this.input('password').press('Enter');
    const code = await this.page.locator('.recovery input').inputValue();
    await this.button(/I have kept it|Код сохранён/).click();
    return code;
  }

  /** From the lobby. Returns the link. */
  async invite() {
    await this.button(/Invite a friend|Позвать друга/).click();
    return this.page.locator('.waiting input').inputValue();
  }

  async started() {
    await expect.poll(() => this.phase()).toBe('playing');
    await this.still();
  }

  /** The next cell that is provably safe, or provably a mine. */
  async next(kind) {
    return (await this.provable()).find((move) => move[0] === kind)?.slice(1);
  }

  /** Digs by logic alone, until the game ends. */
  async clear() {
    while ((await this.phase()) === 'playing') {
      const digs = (await this.provable()).filter(([kind]) => kind === 'dig');
      await this.digAll(digs.map(([, x, y]) => [x, y]));
    }
  }
}

/** `newPlayer` opens another browser on the test's own server, and fails the test if its page throws. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = new Server(BUILT_CLI);
    try {
      await use(await server.start());
    } finally {
      await server.dispose();
    }
  },
  newPlayer: async ({ browser, server }, use) => {
    const players = [];
    await use(async (nickname, device = DESKTOP) => {
      const context = await browser.newContext({ locale: 'en-US', ...device });
      players.push(new Player(await context.newPage(), server, nickname));
      return players.at(-1);
    });
    for (const { page } of players) await page.context().close();
    expect(players.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

export { expect };
