import { data, LOOKBEHIND, lacking, SUPPLIED } from './support.js';

const { builtins } = data.javascript;
const GLOBALS = { ...data.api, ...builtins };
/** Those whose methods' names few others use. */
const COMMON = ['Array', 'Map', 'Promise', 'Set', 'String'];

const isMissing = (owner, name) =>
  !SUPPLIED.has(`${owner}.${name}`) &&
  lacking(GLOBALS[owner]?.[`${name}_static`] ?? GLOBALS[owner]?.[name]).length > 0;

/**
 * What a built file names and an old browser lacks. Libraries have no types there, so this goes by names alone,
 * and cannot tell whether a use is guarded.
 */
export function newerNamesIn(code) {
  const found = new Set(LOOKBEHIND.pattern.test(code) ? ['a lookbehind'] : []);
  for (const [, name] of code.matchAll(/\.(\w+)\(/g)) {
    const owners = COMMON.filter((owner) => name in builtins[owner]);
    if (owners.length > 0 && owners.every((owner) => isMissing(owner, name))) found.add(`.${name}()`);
  }
  for (const [, name, member] of code.matchAll(/(?<![\w$.`'"])(\w{3,})(?:\.(\w+)|\()/g)) {
    if (lacking(GLOBALS[name]).length > 0) found.add(name);
    else if (isMissing(name, member)) found.add(`${name}.${member}`);
  }
  return [...found];
}
