// The oldest supported browsers, read from `browserslist` in package.json.
import { readFileSync } from 'node:fs';

const { browserslist } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

/** `[name, version]`, from entries of the form `firefox >= 91`. */
export const OLDEST_BROWSERS = browserslist.map((entry) => entry.split(' >= '));

/** As the bundler names them. */
export const BUILD_TARGETS = OLDEST_BROWSERS.map(([name, version]) => name.replace('_saf', '') + version);
