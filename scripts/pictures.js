// `npm run pictures`: takes the README's pictures again, from the built game.
import { chromium } from '@playwright/test';
import { boardOf, openGame, playAround } from '../tests/support/scripted-game.js';
import { TERRAIN_IDS } from '../tests/support/terrain-ids.js';
import { launchOptions } from './browser.js';

const browser = await chromium.launch(launchOptions());

async function take(name, skin, board, radius, scale, style) {
  const viewport = { width: 1440, height: 900 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: scale, locale: 'en-US' });
  await openGame(page, `${board.link}&skin=${skin}&quality=high`);
  if (style) await page.addStyleTag({ content: style });
  await playAround(page, board, radius);
  // The dust of those moves settles.
  await page.waitForTimeout(5000);
  const path = new URL(`../docs/pictures/${name}.jpg`, import.meta.url).pathname;
  await page.screenshot({ path: decodeURIComponent(path), quality: 80 });
  await page.close();
  console.log(`docs/pictures/${name}.jpg`);
}

try {
  await take('hero', 'summer', boardOf(12, 12, 26, 11), 4.8, 1);
  for (const [place, skin] of TERRAIN_IDS.entries()) {
    await take(skin, skin, boardOf(9, 9, 17, 20 + place), 3.7, 0.6, '#ui { display: none }');
  }
} finally {
  await browser.close();
}
