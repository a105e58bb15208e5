// Draws the home-screen icons in public/ from the logo. Run it after the logo changes.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.js';

// The logo keeps to the middle, which every launcher's mask leaves whole.
const html = `<body style="margin:0;padding:19vw;background:#8fd0ff">${readFileSync('src/ui/logo.svg', 'utf8')}`;

const browser = await chromium.launch(launchOptions());
for (const side of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(html);
  await page.screenshot({ path: `public/icon-${side}.png` });
}
await browser.close();
