import { fail, ok, type Result } from '../../core/result';
import type { TextLine } from '../text';
import type { MouseOptions } from './mouse';

export type HeaderProblem = { code: 'no-board' } | { code: 'header-value'; line: number; key: string };

const MAX_HEADER_LINES = 1000;
const NUMBER_KEYS = ['Width', 'Height', 'Mines', 'SquareSize'] as const;
const SWITCHES = new Map<string, keyof MouseOptions>([
  ['marks', 'questions'],
  ['questionmarks', 'questions'],
  ['superclick', 'superClick'],
  ['superflag', 'superFlag'],
]);

export type RawvfHeader = Partial<Record<(typeof NUMBER_KEYS)[number], number>> &
  MouseOptions & { status?: 'won' | 'lost' | undefined };

/** The result that a word of the header, or an event, states. */
export function statedResult(word = ''): RawvfHeader['status'] {
  if (['won', 'win'].includes(word)) return 'won';
  return ['lost', 'loss', 'lose', 'blast', 'boom'].includes(word) ? 'lost' : undefined;
}

/** Reads up to and including `Board:`. `Level`, `Time` and `BBBV` are too often wrong or absent to be used. */
export function readHeader(lines: Iterator<TextLine, void>): Result<RawvfHeader, HeaderProblem> {
  const header: RawvfHeader = {};
  for (let line = lines.next().value; line && line.number <= MAX_HEADER_LINES; line = lines.next().value) {
    const [name = '', value = ''] = line.text.split(':', 2).map((part) => part.trim());
    if (name === 'board') return ok(header);
    if (name === 'status') header.status = statedResult(value);
    const option = SWITCHES.get(name);
    if (option) header[option] ||= ['on', 'true', 'yes', '1'].includes(value);
    const key = NUMBER_KEYS.find((each) => each.toLowerCase() === name);
    if (!key || value === '') continue;
    if (!/^\d+$/.test(value) || Number(value) === 0)
      return fail({ code: 'header-value', line: line.number, key });
    header[key] = Number(value);
  }
  return fail({ code: 'no-board' });
}
