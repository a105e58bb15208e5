import { data, LOOKBEHIND, lacking, SUPPLIED } from './support.js';

const { builtins } = data.javascript;
const GLOBALS = { ...data.api, ...builtins };
const membersOf = (owner) => Object.keys(owner).filter((name) => name !== '__compat');

/** Names of methods that the floor has on none of the built-ins that carry them. */
function missingMethods() {
  const isMissing = new Map();
  for (const [owner, members] of Object.entries(GLOBALS)) {
    for (const name of membersOf(members)) {
      const lacks = lacking(members[name]).length > 0 && !SUPPLIED.has(`${owner}.${name}`);
      const isReachable = lacking(members).length === 0;
      if (isReachable) isMissing.set(name, lacks && (isMissing.get(name) ?? true));
    }
  }
  return isMissing;
}

/**
 * What a built file names and the floor lacks. Libraries have no types there, so this goes by names alone,
 * and cannot tell whether a use is guarded.
 */
export function newerNamesIn(code) {
  const methods = missingMethods();
  const found = new Set(LOOKBEHIND.pattern.test(code) ? ['a lookbehind'] : []);
  for (const [, name] of code.matchAll(/\.(\w+)\(/g)) if (methods.get(name)) found.add(`.${name}()`);
  for (const [, name, member] of code.matchAll(/(?<![\w$.`'"])(\w{4,})(?:\.(\w+)|\()/g)) {
    const owner = GLOBALS[name];
    const feature = owner?.[`${member}_static`] ?? owner?.[member];
    if (lacking(owner).length > 0) found.add(name);
    else if (lacking(feature).length > 0 && !SUPPLIED.has(`${name}.${member}`)) found.add(`${name}.${member}`);
  }
  return [...found].toSorted();
}
