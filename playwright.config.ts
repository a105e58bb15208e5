import { defineConfig } from '@playwright/test';
import { findLightChromium, launchOptions } from './scripts/browser.js';

/** The specs that look at the stage's picture. In the others it runs, but draws nothing. */
const WITH_PIXELS = /(stage-.*|-look|devices|engines|old-firefox|online-play|\/start(-return)?)\.spec\.ts$/;

const onGpu = launchOptions(findLightChromium());
// A page is far cheaper to put together in software than on a GPU that is itself software.
const inSoftware = { ...onGpu, args: [...onGpu.args, '--disable-gpu-compositing'] };

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  snapshotPathTemplate: '{testDir}/baselines/{arg}{ext}',
  fullyParallel: true,
  workers: process.env.CI ? 2 : 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { locale: 'en-US' },
  projects: [
    { name: 'picture', testMatch: WITH_PIXELS, use: { launchOptions: onGpu, pixels: true } },
    { name: 'play', testIgnore: WITH_PIXELS, use: { launchOptions: inSoftware } },
  ],
});
