// Mistakes of YAML's punctuation, each with the text that corrects it.
import { LANGUAGES } from '../../core/languages';
import type { ProblemCode } from '../problems';

export interface Correction {
  /** The part of the file that `text` replaces. */
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly problem: [ProblemCode, ...string[]];
}

const JOINED_KEY = /^(\p{L}[\p{L}\d_]*):(\S+)/u;

/** `to:market` as `to: market`. Null for any other text. */
export const withSpace = (text: string): string | null => JOINED_KEY.exec(text)?.slice(1).join(': ') ?? null;

/** `sign` is what YAML took for its own. */
export const needsQuotes = (sign: string, value: string): Correction['problem'] => [
  'needs-quotes',
  sign,
  JSON.stringify(value),
];

/** The parser may stumble this many lines after the mistake. */
const LINES_BACK = 3;
/** Each costs a reading of the file. */
const MOST_TRIED = 8;

/**
 * The small change that gets the parser past the place where it failed, if there is one.
 * `failureIn` gives that place for a text, and Infinity if it parses.
 */
export function correctionOf(
  source: string,
  failure: number,
  failureIn: (text: string) => number,
): Correction | undefined {
  const lines = Array.from(source.matchAll(/^[ \t]*[^\s#].*/gm)).filter(({ index }) => index <= failure);
  return lines
    .slice(-LINES_BACK)
    .reverse()
    .flatMap(({ 0: line, index }) =>
      [...spaces(line), ...commas(line), ...quotes(line)].map((each) => ({
        ...each,
        start: each.start + index,
        end: each.end + index,
      })),
    )
    .slice(0, MOST_TRIED)
    .find(({ start, end, text }) => {
      const growth = text.length - (end - start);
      return failureIn(source.slice(0, start) + text + source.slice(end)) > failure + growth;
    });
}

function spaces(line: string): Correction[] {
  const start = line.search(/[^\s-]/);
  const text = withSpace(line.slice(start));
  return text ? [{ start, end: start + text.length - 1, text, problem: ['needs-space', text] }] : [];
}

/** Keys that follow a value so often that they are hardly part of it. */
const NEXT_KEYS = ['to|icon|give|take|gain|pay|when|needs|else|height|mines', ...LANGUAGES.slice(1)];
const NEXT_KEY = new RegExp(`[^\\s,{]( +)(${NEXT_KEYS.join('|')}): `);

function commas(line: string): Correction[] {
  const found = NEXT_KEY.exec(line);
  if (!found || !line.slice(0, found.index).includes('{')) return [];
  const start = found.index + 1;
  return [{ start, end: start, text: ',', problem: ['needs-comma', found[2] ?? ''] }];
}

const TEXT_KEY = new RegExp(`\\b(?:text|title|about|name|note|say|else|${LANGUAGES.join('|')}): +`, 'g');
const MAP_START = /^\{\s*\p{L}+:/u;
/** Between braces a value runs to the next key or the closing brace, over any `{formula}` in it. */
const VALUE_IN_BRACES = /^(?:\{[^{}]*\}|(?!,\s*\p{L}+:\s)[^{}])*/u;
const SIGN = /^[^\p{L}\d]|:(?=\s|$)|[{[]/u;

function quotes(line: string): Correction[] {
  return Array.from(line.matchAll(TEXT_KEY))
    .slice(0, MOST_TRIED)
    .flatMap(({ 0: key, index }) => {
      const start = index + key.length;
      const rest = line.slice(start);
      const isInBraces = line.slice(0, index).includes('{');
      const value = (isInBraces ? VALUE_IN_BRACES.exec(rest)?.[0] : rest)?.trimEnd() ?? '';
      const sign = SIGN.exec(value)?.[0];
      if (!sign || MAP_START.test(value) || /^("[^"]*"?|'[^']*'?|[|>][+-]?)$/.test(value)) return [];
      const text = JSON.stringify(value);
      return [{ start, end: start + value.length, text, problem: needsQuotes(sign, value) }];
    });
}
