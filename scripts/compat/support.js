// What the oldest supported browsers lack, by MDN's browser-compat-data.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from './browsers.js';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const MDN_NAMES = { chrome: ['chrome', 'chrome_android', 'webview_android'], ios_saf: ['safari_ios'] };
const BROWSERS = OLDEST_BROWSERS.flatMap(([name, version]) =>
  (MDN_NAMES[name] ?? [name]).map((id) => [id, +version]),
);

const numberOf = (version) => Number.parseFloat(String(version).replace('≤', ''));

/** The browsers without a feature of `data`, as `safari 15`. With `prefixed`, a vendor's prefix will do. */
export function lacking(feature, { prefixed = false } = {}) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const covers = (version) => (statement) =>
    !statement.flags &&
    !statement.alternative_name &&
    (prefixed || !statement.prefix) &&
    numberOf(statement.version_added) <= version &&
    !(numberOf(statement.version_removed) <= version);
  return BROWSERS.filter(([id, version]) => support[id] && ![support[id]].flat().some(covers(version))).map(
    (browser) => browser.join(' '),
  );
}

const polyfills = readFileSync(new URL('../../src/polyfills.ts', import.meta.url), 'utf8');

/** What src/polyfills.ts supplies, as `Array.at`. */
export const SUPPLIED = new Set(
  Array.from(polyfills.matchAll(/^supply\((\w+)[\w.]*, '(\w+)'/gm), ([, owner, name]) => `${owner}.${name}`),
);

/** Regular expressions' syntax, which no bundler can lower. */
export const LOOKBEHIND = {
  pattern: /\(\?<[=!]/,
  browsers: lacking(data.javascript.regular_expressions.lookbehind_assertion),
};
