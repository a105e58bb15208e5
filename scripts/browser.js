// Finds Chromium and starts it the same way for tests, benchmarks and screenshots.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export function findProgram(name) {
  const paths = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
  return paths.find(existsSync);
}

export function findChromium() {
  return [
    process.env.CHROMIUM_PATH,
    ...NAMES.map(findProgram),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** For tests. The shell builds no browser window for each page, which saves over a third of their time. */
export function findLightChromium() {
  return (!process.env.CHROMIUM_PATH && findProgram('chromium-headless-shell')) || findChromium();
}

export function launchOptions(executablePath = findChromium()) {
  // Without a GPU, Mesa's llvmpipe draws several times faster than Chromium's own SwiftShader.
  const mesa = process.platform === 'linux' ? ['--use-angle=gl-egl'] : [];
  return {
    executablePath,
    args: [...mesa, '--ignore-gpu-blocklist', '--enable-unsafe-swiftshader', '--disable-quic'],
  };
}
