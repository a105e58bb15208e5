export interface Line {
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

/** The lines that hold anything, one at a time, so that a reader can stop at the first bad one. */
export function* linesOf(text: string): Generator<Line, void> {
  let number = 1;
  for (const [piece] of text.matchAll(/\r\n?|\n|[^\r\n]+/g)) {
    if (piece[0] === '\r' || piece[0] === '\n') number++;
    else {
      // Zero-width characters come with pasted text; control characters, with DOS editors.
      const plain = piece
        .replace(/\p{Cf}/gu, '')
        .replace(/[\p{Cc}\s]+/gu, ' ')
        .trim();
      if (plain !== '') yield { number, text: plain.toLowerCase() };
    }
  }
}
