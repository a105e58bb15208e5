const TYPE = String.raw`\b(?:void|bool|int|float|vec\d|mat\d|sampler2D)`;
const FUNCTION_START = new RegExp(String.raw`${TYPE} \w+(?=\([^(){};]*\)\s*\{)`, 'g');
const DECLARATION = new RegExp(String.raw`${TYPE} (\w+)`, 'g');
/** Not a member, a swizzle or part of a number. */
const NAME = /(?<![.\w])[a-z]\w*/gi;
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

function endOfFunction(source, start) {
  let at = source.indexOf('{', start) + 1;
  for (let depth = 1; depth > 0; at++)
    depth += { '{': 1, '}': -1 }[source[at]] ?? (at < source.length ? 0 : -1);
  return at;
}

/** `text` runs from a function's parameters to its end. */
function shortenLocals(text) {
  const uses = [...text.matchAll(NAME)];
  const free = LETTERS.split('').filter((letter) => !uses.some(([name]) => name === letter));
  const short = new Map();
  for (const { 0: all, 1: name, index } of text.matchAll(DECLARATION)) {
    const own = uses.filter(([used]) => used === name);
    // A name that is used before this, or called, also means something outside the function.
    const isLocal = own[0].index === index + all.length - name.length;
    const isCalled = own.some((use) => text[use.index + name.length] === '(');
    if (isLocal && !isCalled && name.length > 1 && free.length > 0) short.set(name, free.shift());
  }
  return text.replace(NAME, (name) => short.get(name) ?? name);
}

/** Gives each function's parameters and variables names of one letter. The source must have no comments. */
export function shortenGlsl(source) {
  let text = '';
  let done = 0;
  for (const { 0: head, index } of source.matchAll(FUNCTION_START)) {
    const start = index + head.length;
    text += source.slice(done, start);
    done = endOfFunction(source, start);
    text += shortenLocals(source.slice(start, done));
  }
  return text + source.slice(done);
}
