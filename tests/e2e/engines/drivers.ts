import { existsSync } from 'node:fs';
import { chromium, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findProgram, launchOptions } from '../../../scripts/browser.js';
import { OLD_FIREFOX } from '../../../scripts/old-firefox.js';
import { startWebDriver, virtualScreen } from './webdriver';

const VIEWPORT = { width: 900, height: 700 };

/** Playwright's and Puppeteer's pages agree on all that is used here. */
const driverOf = (page) => ({
  goto: (url) => page.goto(url),
  run: (expression) => page.evaluate(expression),
  dig: (x, y) => page.mouse.click(x, y),
  flag: (x, y) => page.mouse.click(x, y, { button: 'right' }),
  screenshot: async () => Buffer.from(await page.screenshot()),
});

const startWebKit = (atExit) => startWebDriver(atExit, 'WebKitWebDriver');

function startOldFirefox(atExit) {
  const prefs = {
    'webgl.force-enabled': true,
    'browser.region.network.url': '',
    'browser.region.update.enabled': false,
    // These print the page's errors.
    'browser.dom.window.dump.enabled': true,
    'devtools.console.stdout.content': true,
  };
  const options = { binary: OLD_FIREFOX.browser, prefs };
  return startWebDriver(atExit, OLD_FIREFOX.driver, { 'moz:firefoxOptions': options });
}

async function startFirefox(atExit) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr'),
    headless: false,
    timeout: 90_000,
    defaultViewport: VIEWPORT,
    env: await virtualScreen(atExit),
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  });
  atExit(() => browser.close());
  return driverOf(await browser.newPage());
}

async function startChromium(atExit) {
  const browser = await chromium.launch(launchOptions());
  atExit(() => browser.close());
  return driverOf(await browser.newPage({ viewport: VIEWPORT }));
}

const lacks = (...programs) => programs.filter((program) => !findProgram(program));

export const OLDEST = {
  name: OLD_FIREFOX.name,
  missing: [...(existsSync(OLD_FIREFOX.driver) ? [] : ['its conda-forge build']), ...lacks('Xvfb')],
  isOptional: !findProgram('micromamba'),
  start: startOldFirefox,
};

/** Each engine, the programs that it needs and lacks here, and how to start it. */
export const ENGINES = [
  { name: 'Chromium', missing: [], start: startChromium },
  { name: 'Firefox', missing: lacks('firefox-esr', 'Xvfb'), start: startFirefox },
  { name: 'WebKit', missing: lacks('WebKitWebDriver', 'Xvfb'), start: startWebKit },
  OLDEST,
];

/** A test that gets the engine's driver. Without the engine it is skipped, under a title that says why. */
export function testIn({ name, missing, isOptional, start }, title, play) {
  const skipped = missing.length > 0 ? ` (skipped: ${missing.join(' and ')} not found)` : '';
  test(`${name} ${title}${skipped}`, async () => {
    // CI installs the engines, so there a missing one is a failure.
    test.skip(missing.length > 0 && (isOptional || !process.env.CI));
    test.setTimeout(240_000);
    const cleanups = [];
    const atExit = (cleanup) => cleanups.unshift(cleanup);
    try {
      await play(await start(atExit), atExit);
    } finally {
      for (const cleanup of cleanups) await Promise.resolve(cleanup()).catch(() => {});
    }
  });
}
