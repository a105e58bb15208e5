export interface TextLine {
  /** From 1, as an editor counts. */
  readonly number: number;
  /** Trimmed, in lower case, and never empty. */
  readonly text: string;
}

/** Text as editors save it. Bytes of a legacy code page, which occur only in names, become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

function encodingOf(bytes: Uint8Array): string {
  const [a, b, c, d] = bytes.subarray(0, 4);
  // Without a byte order mark, UTF-16 shows in the zero half of each Latin letter.
  if ((a === 0xff && b === 0xfe) || (a && c && b === 0 && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (b && d && a === 0 && c === 0)) return 'utf-16be';
  return 'utf-8';
}

/** Whether a global pattern occurs more than `limit` times. It stops counting there. */
export function occursOver(text: string, pattern: RegExp, limit: number): boolean {
  const search = new RegExp(pattern);
  for (let found = 0; found <= limit; found++) if (!search.test(text)) return false;
  return true;
}

/** A line that is not blank, from its first letter. */
export const LINE = /\S[^\r\n]*/g;
/** No line that means anything is nearly as long. The rest of a longer one is not read. */
const MAX_LINE = 4096;

/** The lines that hold anything, one at a time, so that a reader can stop at the first bad one. */
export function* linesOf(text: string): Generator<TextLine, void> {
  let number = 1;
  let counted = 0;
  for (const { 0: line, index } of text.matchAll(LINE)) {
    for (let at = counted; at < index; at++) {
      if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) number++;
    }
    counted = index + line.length;
    const plain = withoutInvisibleCharacters(line.slice(0, MAX_LINE).trimEnd());
    if (plain !== '') yield { number, text: plain.toLowerCase() };
  }
}

/** Zero-width characters come with pasted text; control characters, with DOS editors. */
function withoutInvisibleCharacters(line: string): string {
  if (!/[^ -~]| {2}/.test(line)) return line;
  return line
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
}
