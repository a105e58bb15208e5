import { Bot, PASSWORD } from '../server/support/bot';
import { BUILT_CLI, Server } from '../server/support/server';
import { test as base, DESKTOP, expect, Game, QUICK } from './game';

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

  async visit(address = this.server.origin, settings = {}) {
    const data = { ...QUICK, ...settings };
    await this.store('settings', JSON.stringify({ format: 'iso-mines-settings', version: 1, data }), false);
    await this.page.goto(address);
    await this.ready();
  }

  says = (words) => this.page.getByText(words).first();
  input = (name) => this.page.locator(`input[name=${name}]`);
  choose = (name) => this.page.getByRole('radio', { name }).check();
  openOnline = () => this.menu(/Play online|Игра по сети/);

  /** From the lobby or an invitation. */
  async openSignUp() {
    await this.button(/^(Sign in|Войти)$/).click();
    await this.choose(/New account|Новый аккаунт/);
  }

  /** From the lobby or an invitation. Returns the recovery code. */
  async signUp() {
    await this.openSignUp();
    await this.input('nickname').fill(this.nickname);
    await this.input('password').fill(PASSWORD);
    await this.input('password').press('Enter');
    const code = await this.page.locator('.recovery input').inputValue();
    await this.button(/I have kept it|Код сохранён/).click();
    return code;
  }

  /** Signs up and opens the lobby, on the plain grid, which is far cheaper to draw. */
  async arrive(address) {
    await this.withoutWebGl();
    await this.visit(address);
    await this.dismissNotices();
    await this.openOnline();
    return this.signUp();
  }

  async dismissNotices() {
    while ((await this.notices().getByRole('button').count()) > 0) {
      // A notice may run out by itself meanwhile, so none is waited for.
      await this.notices()
        .getByRole('button')
        .evaluateAll(([button]) => button?.click());
    }
  }

  /** From the lobby: invites a player who has no browser, and waits for the start. */
  async playWithBot(nickname) {
    const bot = await Bot.signedUp(this.server, nickname);
    await bot.enter('join', { code: await this.invite() });
    await this.startIfGathering(bot);
    await this.started();
    return bot;
  }

  /** A co-op invitation waits for its host's word. */
  async startIfGathering(guest) {
    if (guest.state.kind === 'coop') await this.button(/^(Start|Начать)$/).click();
  }

  /** From the lobby. Returns the link. */
  async invite() {
    await this.button(/Invite a friend|Позвать друга/).click();
    return this.page.locator('.waiting input').inputValue();
  }

  async started() {
    await this.until('playing');
    await this.still();
  }

  /** The next cell that is provably safe, or provably a mine. */
  async next(kind) {
    return (await this.provable()).find((move) => move[0] === kind)?.slice(1);
  }

  /** A provable mine. An opening may prove only safe cells at first, so it digs until there is one. */
  async nextMine() {
    while (!(await this.next('flag'))) await this.send('dig', ...(await this.next('dig')));
    return this.next('flag');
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
      context.setDefaultTimeout(30_000);
      players.push(new Player(await context.newPage(), server, nickname));
      return players.at(-1);
    });
    for (const { page } of players) await page.context().close();
    expect(players.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

export { expect };
