// Installs Chromium where none is found: Debian's build with Mesa as root, Playwright's otherwise.
// In CI it adds Chromium's headless shell, Firefox and WebKit, and with micromamba the oldest Firefox.
import { execSync } from 'node:child_process';
import { aptInstall, canUseApt } from './apt.js';
import { findChromium, findProgram } from './browser.js';
import { installOldFirefox, OLD_FIREFOX } from './old-firefox.js';

const MESA = ['libgl1-mesa-dri', 'libegl1', 'libegl-mesa0', 'libgles2'];
const OTHER_ENGINES = ['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'libgl1', 'libglx-mesa0', 'libpci3'];

if (canUseApt()) {
  const extras = process.env.CI ? ['chromium-headless-shell', ...OTHER_ENGINES] : [];
  aptInstall([...MESA, ...(findChromium() ? [] : ['chromium']), ...extras]);
  if (process.env.CI && findProgram('micromamba')) {
    aptInstall(OLD_FIREFOX.libraries);
    installOldFirefox();
  }
} else if (!findChromium()) {
  execSync('npx playwright install chromium', { stdio: 'inherit' });
}
