// `npm run pictures`: takes the README's pictures again, from the built game.
import { chromium } from '@playwright/test';
import { boardOf, openGame, playAround } from '../tests/support/scripted-game.js';
import { TERRAIN_IDS } from '../tests/support/terrain-ids.js';
import { launchOptions } from './browser.js';

const browser = await chromium.launch(launchOptions());

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const SMALL = { ...DESKTOP, deviceScaleFactor: 0.6 };
const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 1.5,
  hasTouch: true,
  isMobile: true,
};
const HOURS = ['noon', 'evening', 'dusk', 'noon', 'dawn', 'dusk'];

async function take(name, device, link, play) {
  const page = await browser.newPage({ ...device, locale: 'en-US' });
  await openGame(page, `${link}&quality=high`);
  await play(page);
  const path = new URL(`../docs/pictures/${name}.jpg`, import.meta.url).pathname;
  await page.screenshot({ path: decodeURIComponent(path), quality: 80 });
  await page.close();
  console.log(`docs/pictures/${name}.jpg`);
}

/** Plays out to a radius, and waits for the dust or the fireworks to settle. */
const playBare = (board, radius, waitMs) => async (page) => {
  await page.addStyleTag({ content: '#ui { display: none }' });
  await playAround(page, board, radius);
  await page.waitForTimeout(waitMs);
};

try {
  const won = boardOf(16, 16, 40, 11);
  await take('hero', DESKTOP, `${won.link}&skin=summer&hour=noon`, playBare(won, Infinity, 14_000));
  const extreme = boardOf(30, 24, 180, 3);
  await take('phone', PHONE, `${extreme.link}&skin=summer&hour=noon&controls=quick`, async (page) => {
    await playAround(page, extreme, 6.5);
    const { x, y } = await page.evaluate((cell) => window.isoMines.locate(...cell), extreme.start);
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(5000);
  });
  for (const [place, skin] of TERRAIN_IDS.entries()) {
    const board = boardOf(9, 9, 14, 20 + place);
    await take(
      skin,
      SMALL,
      `${board.link}&skin=${skin}&hour=${HOURS[place] ?? 'noon'}`,
      playBare(board, 3.7, 5000),
    );
  }
} finally {
  await browser.close();
}
