import { readFileSync } from 'node:fs';
import postcss from 'postcss';
import { OPTIONAL } from './optional.js';
import { data, lacking } from './support.js';

const { properties, selectors, types, 'at-rules': atRules } = data.css;
const FUNCTIONS = {
  ...types.image,
  ...types.gradient,
  ...types.color,
  ...types['easing-function'],
  ...types,
};

function unitOf(unit) {
  if (unit.startsWith('cq')) return types.length.container_query_length_units;
  const size = { d: 'dynamic', l: 'large', s: 'small' }[/^([dls])v/.exec(unit)?.[1]];
  return types.length[size ? `viewport_percentage_units_${size}` : unit];
}

function* featuresOfDeclaration({ prop, value }) {
  if (OPTIONAL.has(prop) || prop.startsWith('-webkit-')) return;
  const words = value.replace(/"[^"]*"|--[\w-]+|#\w+|url\([^)]*\)/g, '""');
  const property = properties[prop];
  yield [prop, property];
  if (prop === 'content' && words.includes('/')) yield ['content with alternative text', property.alt_text];
  for (const [, name] of words.matchAll(/([a-z][\w-]*)\(/g)) yield [`${name}()`, FUNCTIONS[name]];
  for (const [, unit] of words.matchAll(/\d([a-z]+)\b/g)) yield [unit, unitOf(unit)];
  for (const word of words.split(/[\s,]+/)) yield [`${prop}: ${word}`, property?.[word]];
}

function* featuresOf(node) {
  if (node.type === 'atrule') yield [`@${node.name}`, atRules[node.name]];
  if (node.type === 'rule') {
    for (const [text, name] of node.selector.matchAll(/::?([a-z][\w-]*)/g)) yield [text, selectors[name]];
  }
  const hasFallback = node.prev()?.prop === node.prop;
  if (node.type === 'decl' && !hasFallback) yield* featuresOfDeclaration(node);
}

const isTested = (node) => Boolean(node) && (node.name === 'supports' || isTested(node.parent));

/** Uses of CSS that an old browser lacks, outside `@supports` and with no fallback on the line before. */
export function checkStyles(files) {
  const found = [];
  for (const file of files) {
    postcss.parse(readFileSync(file, 'utf8')).walk((node) => {
      if (isTested(node)) return;
      for (const [name, feature] of featuresOf(node)) {
        // The build adds vendors' prefixes.
        const browsers = OPTIONAL.has(name) ? [] : lacking(feature, { prefixed: true });
        if (browsers.length > 0) found.push({ file, line: node.source.start.line, name, browsers });
      }
    });
  }
  return found;
}
