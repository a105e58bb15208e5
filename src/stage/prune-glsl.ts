interface Part {
  /** The function that it defines; null for whatever stands between functions. */
  name: string | null;
  text: string;
  /** The names that it calls. */
  calls: string[];
}

const FUNCTION_START = /\b(?:void|bool|int|float|vec\d|mat\d) (\w+)\([^(){};]*\)\s*\{/g;
const parsed = new Map<string, Part[]>();

function endOfBlock(source: string, inside: number): number {
  let end = source.indexOf('}', inside);
  // Each block that opens before that brace moves the end on by one brace.
  for (let at = source.indexOf('{', inside); at >= 0 && at < end; at = source.indexOf('{', at + 1))
    end = source.indexOf('}', end + 1);
  return end < 0 ? source.length : end + 1;
}

function partsOf(source: string): Part[] {
  const known = parsed.get(source);
  if (known) return known;
  const parts: Part[] = [];
  const part = (name: string | null, text: string) => ({
    name,
    text,
    calls: text.match(/\w+(?=\s*\()/g) ?? [],
  });
  let done = 0;
  for (const match of source.matchAll(FUNCTION_START)) {
    const end = endOfBlock(source, match.index + match[0].length);
    parts.push(
      part(null, source.slice(done, match.index)),
      part(match[1] ?? null, source.slice(match.index, end)),
    );
    done = end;
  }
  parts.push(part(null, `${source.slice(done)}\n`));
  parsed.set(source, parts);
  return parts;
}

/**
 * Joins GLSL that has no comments, less the functions that `main` never reaches. Every shader starts with the
 * whole library, and a browser checks all that it is given.
 */
export function joinAndPrune(...sources: string[]): string {
  const parts = sources.flatMap(partsOf);
  const needed = new Set(['main', ...parts.flatMap(({ name, calls }) => (name ? [] : calls))]);
  let text = '';
  // A function is defined before its callers, so one pass from the end finds them all.
  for (const part of parts.reverse()) {
    if (part.name && !needed.has(part.name)) continue;
    for (const name of part.calls) needed.add(name);
    text = part.text + text;
  }
  return text;
}
